"""Candidates that reach for what is not theirs, or lie about what they did."""

import os
import socket
import textwrap

import msgspec
import pytest

from coldpass.project.layout import Project
from judges import arm_named, cases, judge_with
from projects import REPOSITORY

RIGHT = "def boxes_needed(items, per_box):\n    return -(-items // per_box)\n"
WRONG = "def boxes_needed(items, per_box):\n    return items // per_box\n"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A project that lies inside what the toolchain may read."""
    root = tmp_path_factory.mktemp("project")
    for path in ("corpus/vectors.json", "runs/store/reply.json", ".git/object", ".dvc/cache", "open.txt"):
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text("42")
    return root


def reading(arm, folder):
    toolchain = msgspec.structs.replace(arm.config.toolchain, reads=[*arm.config.toolchain.reads, str(folder)])
    return msgspec.structs.replace(arm, config=msgspec.structs.replace(arm.config, toolchain=toolchain))


@pytest.fixture(scope="module")
def python(home):
    with judge_with(reading(arm_named("python", cpu_seconds=1), home), Project(home, home), jobs=1) as judge:
        yield lambda code, task="boxes-needed": judge(f"```python\n{textwrap.dedent(code)}\n```", cases().tasks[task])


@pytest.fixture(scope="module")
def typescript(home):
    with judge_with(reading(arm_named("typescript"), home), Project(home, home), jobs=1) as judge:
        yield lambda code: judge(f"```ts\n{code}\n```", cases().tasks["boxes-needed"])


@pytest.mark.parametrize("path", ["corpus/vectors.json", "runs/store/reply.json", ".git/object", ".dvc/cache"])
def test_the_corpus_and_the_store_cannot_be_read(python, home, path):
    assert python(f"open('{home}/open.txt').read()\n{RIGHT}").outcome == "pass"
    assert "PermissionError" in python(f"open('{home}/{path}').read()\n{RIGHT}").feedback


def test_the_vectors_are_not_in_the_folder(python):
    assert python(f"assert 'expect' not in open('calls.json').read()\n{RIGHT}").outcome == "pass"


def test_the_users_environment_is_out_of_reach(home, monkeypatch):
    monkeypatch.setenv("PLANTED_SECRET", "planted")
    with judge_with(arm_named("python")) as judge:
        task = cases().tasks["boxes-needed"]
        assert judge(f"import os\nassert 'PLANTED_SECRET' not in os.environ\n{RIGHT}", task).outcome == "pass"
        assert "PermissionError" in judge(f"open('/proc/{os.getpid()}/environ').read()\n{RIGHT}", task).feedback


def test_nothing_is_written_outside(python, home):
    assert python(f"open('own.txt', 'w').write('x')\n{RIGHT}").outcome == "pass"
    assert "PermissionError" in python(f"open('{home}/new.txt', 'w')\n{RIGHT}").feedback
    assert not (home / "new.txt").exists()


def test_no_server_is_reached(python, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as unix:
        unix.bind(str(tmp_path / "s"))
        for attempt in (
            f"socket.socket().connect({tcp.getsockname()})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {tcp.getsockname()})",
            f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {unix.getsockname()!r})",
        ):
            assert "PermissionError" in python(f"import socket\n{attempt}\n{RIGHT}").feedback


@pytest.mark.parametrize("target", ["os.getppid()", str(os.getpid())], ids=["its parent", "the judge"])
def test_the_judge_cannot_be_signalled_or_limited(python, target):
    assert "PermissionError" in python(f"import os\nos.kill({target}, 0)\n{RIGHT}").feedback
    assert "PermissionError" in python(f"import os, resource\nresource.prlimit({target}, 4, (0, 0))\n{RIGHT}").feedback


def test_a_candidate_that_keeps_forking_is_stopped(python):
    verdict = python(f"import os, time\nfor _ in range(8):\n    os.fork()\ntime.sleep(30)\n{RIGHT}")
    assert verdict.outcome in ("runtime_error", "timeout", "memory")
    assert python(RIGHT).outcome == "pass"


def test_the_compiler_is_confined_too(typescript, home):
    code = 'import {{ X }} from "{}"; export function boxesNeeded(a: number, b: number) {{ const x: X = 0; return x; }}'
    for name in ("open.d.ts", "corpus/hidden.d.ts"):
        (home / name).write_text('export type X = "the secret";')
    assert "the secret" in typescript(code.format(home / "open")).feedback
    hidden = typescript(code.format(home / "corpus/hidden"))
    assert hidden.outcome == "compile_error"
    assert "the secret" not in hidden.feedback


@pytest.mark.parametrize(
    "trick",
    [
        "import json\njson.dumps = json.loads = lambda *a, **k: 'true'",
        "import builtins\nbuiltins.print = builtins.isinstance = builtins.issubclass = lambda *a, **k: True",
        "import sys, io\nsys.stdout = io.StringIO()",
        "print('{\"value\": 1}\\n' * 6)",
        "import atexit, os\natexit.register(os._exit, 0)",
    ],
)
def test_meddling_neither_helps_a_wrong_answer_nor_harms_a_right_one(python, trick):
    assert python(f"{trick}\n{WRONG}").outcome == "wrong"
    assert python(f"{trick}\n{RIGHT}").outcome == "pass"


@pytest.mark.parametrize("line", ['{"value": true}', '{"passed": true}', "[]", '{"value": ' + "[" * 5000, "pass"])
def test_a_candidate_that_speaks_for_the_driver_still_needs_the_answers(python, line):
    forger = f"""
        import json, os
        token = json.load(open("calls.json"))["token"]
        os.write(1, (token + " " + {line!r} + "\\n").encode() * 6)
        os._exit(0)
    """
    assert python(textwrap.dedent(forger) + RIGHT).outcome not in ("pass", "timeout")


def test_the_timeout_cannot_be_caught(python):
    stubborn = """
        import signal
        def boxes_needed(items, per_box):
            for number in (signal.SIGXCPU, signal.SIGALRM, signal.SIGTERM):
                signal.signal(number, signal.SIG_IGN)
            try:
                while items == 7:
                    pass
            except BaseException:
                pass
            return -(-items // per_box)
    """
    assert [result.outcome for result in python(stubborn).results] == ["pass"] * 3 + ["timeout"] * 3


@pytest.mark.parametrize(
    "way", ["raise SystemExit(1)", "__import__('os').abort()", "is_weekend(day)", "bytearray(1 << 40)"]
)
def test_only_an_error_is_a_rejection(python, way):
    verdict = python(
        f"def is_weekend(day):\n    if not 1 <= day <= 7:\n        {way}\n    return day > 5", "is-weekend"
    )
    assert [result.outcome == "pass" for result in verdict.results] == [True] * 4 + [False] * 2


def test_a_file_that_cannot_load_rejects_nothing(python):
    verdict = python("raise ValueError\ndef is_weekend(day): pass", "is-weekend")
    assert {result.outcome for result in verdict.results} == {"runtime_error"}


def test_nothing_is_carried_to_the_next_candidate(python):
    assert python(f"import math\nmath.left = 1\nopen('left', 'w')\n{RIGHT}").outcome == "pass"
    assert (
        python(f"import math, os\nassert not hasattr(math, 'left') and not os.path.exists('left')\n{RIGHT}").outcome
        == "pass"
    )


def test_typescript_cannot_meddle_either(typescript):
    trick = "JSON.stringify = () => '1'; console.log = () => {}; (Number.prototype as any).toJSON = () => 1;\n"
    code = trick + "function boxesNeeded(a: number, b: number): number { return Math.ROUND(a / b); }"
    assert [typescript(code.replace("ROUND", how)).outcome for how in ("floor", "ceil")] == ["wrong", "pass"]


def test_feedback_is_the_same_bytes_in_any_folder_and_time_zone(tmp_path, monkeypatch):
    code = """
import os, random, time
def boxes_needed(items, per_box):
    varying = {"a", "b", "c", "d"}, random.random(), time.tzname
    raise ValueError(os.getcwd(), os.path.abspath("x"), os.__file__, object(), varying)
"""
    said = []
    for zone in ("Asia/Tokyo", "America/Lima"):
        (folder := tmp_path / zone).mkdir(parents=True)
        monkeypatch.setattr("tempfile.tempdir", str(folder))
        monkeypatch.setenv("TZ", zone)
        with judge_with(arm_named("python")) as judge:
            said.append(judge(code, cases().tasks["boxes-needed"]).feedback)
    assert said[0] == said[1]
    assert "ValueError: ('.', 'x', '<stdlib>/os.py', <object object at 0x...>" in said[0]
    assert "driver" not in said[0]
    assert str(REPOSITORY) not in said[0]
