import os
import shutil

import msgspec
import pytest

from coldpass.corpus.load import load_suite
from coldpass.corpus.seal import read_sealed, read_suite, seal_of, write_seal
from coldpass.errors import Problem
from coldpass.runs.prompts import ticket_prompt
from judges import arm_named
from projects import CASES

TASK = "tier: S\ncategory: x\nfunctions:\n  - name: f\n    params:\n      a: int\n    returns: int\n"


def one(task=TASK, vectors='[{"args": [1], "expect": 2}]'):
    files = {"task.yaml": task, "vectors.json": vectors, "ticket.md": "Do it."}
    return load_suite("s", {f"t/{path}": text.encode(errors="surrogateescape") for path, text in files.items()}).tasks[
        "t"
    ]


@pytest.fixture
def root(tmp_path):
    shutil.copytree(CASES / "suite", tmp_path / "corpus/cases")
    write_seal(tmp_path, {"cases": seal_of("cases", read_suite(tmp_path, "cases"))})
    return tmp_path


@pytest.mark.parametrize(
    "save",
    [lambda data: data.replace(b"\n", b"\r\n"), lambda data: b"\xef\xbb\xbf" + data, bytes.rstrip],
    ids=["crlf", "bom", "no end"],
)
def test_files_as_editors_save_them_give_the_same_tasks_and_prompts(root, save):
    content = read_suite(root, "cases")
    clean, saved = (
        load_suite("cases", content),
        load_suite("cases", {path: save(data) for path, data in content.items()}),
    )
    for name, task in clean.tasks.items():
        assert msgspec.structs.replace(saved.tasks[name], question=task.question) == task
        assert saved.tasks[name].question == task.question or save is bytes.rstrip
        assert ticket_prompt(saved.tasks[name], arm_named("python")) == ticket_prompt(task, arm_named("python"))
        for path, code in clean.references[name]["python"].items():
            assert saved.references[name]["python"][path].rstrip() == code.rstrip()


@pytest.mark.parametrize("name", ["on", "no", "yes", "off", "null", "y"])
def test_a_parameter_keeps_a_name_that_yaml_would_read_as_a_value(name):
    assert one(TASK.replace("a: int", f"{name}: int")).functions[0].params == {name: "int"}


@pytest.mark.parametrize(
    ("task", "message"),
    [
        (TASK.replace("a: int", "a: int\n      a: str"), r"task.yaml:7: the key `a` is given twice"),
        (TASK.replace("    returns", "\treturns"), r"task.yaml:7: this is not YAML"),
        (TASK.replace("\n      a: int", " {a: list[int]}"), r"task.yaml:5: .*quote a type"),
        (TASK.replace("a: int", "a: integer"), r"task.yaml: f.a: `integer` is not a valid type"),
        (TASK.replace("a: int", "a:"), r"task.yaml: Expected `str`, got `null`"),
        (TASK.replace("returns", "return"), r"task.yaml: .*unknown field `return`"),
        (TASK.replace("name: f", "name: f; rm"), r"task.yaml: `f; rm` is not a valid name"),
        (TASK + "    module: ../up\n", r"task.yaml: `../up` is not a valid name"),
        (TASK + "# caf\udce9\n", r"task.yaml:8: this is not UTF-8"),
        ("x: " + "[" * 100 + "]" * 100, r"task.yaml:1: nested more than"),
        ("x: " + "[" * 100_000, r"task.yaml:1: .*nest"),
        ("", r"task.yaml: .*missing required field"),
    ],
    ids=lambda value: value[:40] if value.startswith("task.yaml") else "",
)
def test_a_broken_task_file_is_named(task, message):
    with pytest.raises(Problem, match=f"^corpus/s/t/{message}"):
        one(task)


@pytest.mark.parametrize(
    ("vectors", "message"),
    [
        ('[{"args": [1], "expect": 2}, {"args": ["1"], "expect": 2}]', r": vector 2: a is '1', which is no int"),
        ('[{"args": [1], "expect": NaN}]', r": vector 1: `expect` is nan"),
        ('[{"args": [1, 2], "expect": 2}]', r": vector 1: `args` has 2 values"),
        ('[{"args": [1]}]', r": vector 1: it has neither .*--fill"),
        ('[{"args": [1], "expected": 2}]', r": vector 1: .*unknown field `expected`"),
        ('[{"args": [1], "expect": 2, "rejects": true}]', r": vector 1: it has both"),
        ('[{"args": [1], "expect": 2, "expect": 3}]', r": an object has a key twice"),
        ('[\n{"args": [1], "expect": 2}\n{}]', r":3: this is not JSON"),
        ("[]", r": no vector calls f"),
        ("[" * 100_000, r": nested too deep"),
    ],
    ids=lambda value: value[:40] if value.startswith(":") else "",
)
def test_a_broken_vector_is_named(vectors, message):
    with pytest.raises(Problem, match=f"^corpus/s/t/vectors.json{message}"):
        one(vectors=vectors)


def test_every_changed_added_and_removed_file_is_named(root):
    task = root / "corpus/cases/is-weekend"
    before = (task / "ticket.md").stat()
    (task / "ticket.md").write_bytes((task / "ticket.md").read_bytes().replace(b"7", b"8"))
    os.utime(task / "ticket.md", ns=(before.st_atime_ns, before.st_mtime_ns))
    (task / "notes.txt").write_text("")
    (task / "reference/python/solution.py").unlink()
    with pytest.raises(Problem) as raised:
        read_sealed(root)
    assert str(raised.value).splitlines()[1:] == [
        "  added: corpus/cases/is-weekend/notes.txt",
        "  removed: corpus/cases/is-weekend/reference/python/solution.py",
        "  changed: corpus/cases/is-weekend/ticket.md",
        "If that is meant, run `coldpass seal`. Otherwise restore the files.",
    ]


def test_litter_is_never_read_and_a_link_is_refused(root):
    (root / "corpus/cases/.DS_Store").write_text("x")
    (root / "corpus/cases/is-weekend/__pycache__").mkdir()
    (root / "corpus/cases/is-weekend/__pycache__/x.pyc").write_text("x")
    assert list(read_sealed(root)) == ["cases"]
    (root / "corpus/cases/is-weekend/more").symlink_to(root / "SEAL.json")
    with pytest.raises(Problem, match="is-weekend/more is reached by a link"):
        read_sealed(root)


def test_a_new_reference_leaves_the_question_as_it_was(root):
    content = read_suite(root, "cases")
    before = seal_of("cases", content).tasks["is-weekend"]
    after = seal_of("cases", content | {"is-weekend/reference/mine/solution.x": b"x"}).tasks["is-weekend"]
    assert (after.question, after.references["python"]) == (before.question, before.references["python"])
    assert (
        seal_of("cases", content | {"suite.yaml": b"signatures: false"}).tasks["is-weekend"].question != before.question
    )


def test_a_questions_hash_never_changes():
    """Runs know their tasks by it. Each kind of task is in the first release's corpus."""
    frozen = CASES.parent / "formats/1"
    suites = [load_suite(name, read_suite(frozen, name)) for name in ("kit", "small")]
    assert {task.id: task.question[:12] for suite in suites for task in suite.tasks.values()} == {
        "fresh": "35c05c8ca666",
        "greet": "4756f1aae633",
        "boxes-needed": "e473ddf3131c",
        "is-weekend": "6835d84a074d",
        "twice": "42c491daa107",
    }
