"""What a user's own arm may declare, each through the real stages."""

import re

import pytest

from coldpass.errors import Problem
from coldpass.judge.job import Job
from coldpass.pipeline.preflight import preflight
from coldpass.project.config import parse_arm
from coldpass.project.load import load_arms, sealed_suite
from coldpass.verdicts.pool import JudgePool
from toys import add_fun, add_tally, configure, model, small_project


@pytest.fixture
def trial(tmp_path):
    return small_project(tmp_path / "project")


def ratio(word):
    return f"```\n{word} ratio_of(top, bottom):\n    return top / bottom\n```"


def in_its_language(messages):
    return ratio("fun" if "Fun" in messages[0]["content"] else "def")


def test_tasks_that_need_a_lacking_type_are_never_asked(trial, tmp_path, monkeypatch, capsys):
    add_fun(trial, tmp_path / "fun")
    trial.edit("conf/arm/fun.yaml", "extends:", "lacks: [map, 'tuple[int, str]']\nextends:")
    with model(trial, in_its_language, monkeypatch) as run:
        run("arm=[fun,python]", "suite=conformance", "tasks=[floats,maps,nested,tuples]", "repair=off")
    asked = [call["messages"][1]["content"] for call in run.calls if "Fun" in call["messages"][0]["content"]]
    assert len(run.calls) == 5 and len(asked) == 1 and "ratio_of" in asked[0]
    assert "fun leaves out maps, nested: the arm lacks map." in capsys.readouterr().err
    cells = trial.summary["cells"]
    assert list(cells["fun"]["left_out"]) == ["maps", "nested", "tuples"]
    assert [cells[name]["pass_at_1"]["total"] for name in ("fun", "python")] == [1, 4]
    [compared] = [one for one in trial.summary["differences"] if one["measure"] == "pass_at_1"]
    assert (compared["tasks"], compared["difference"]) == (1, 0), "python's three failures are on tasks that fun lacks"
    assert re.search(r"tuples.*the arm lacks", (trial.root / "runs/current/report.md").read_text())


def test_a_task_that_no_arm_can_take_is_listed_too(trial, tmp_path, monkeypatch):
    add_fun(trial, tmp_path / "fun")
    trial.edit("conf/arm/fun.yaml", "extends:", "lacks: [map]\nextends:")
    with model(trial, in_its_language, monkeypatch) as run:
        run("arm=fun", "suite=conformance", "tasks=[floats,maps]", "repair=off")
    assert (trial.summary["tasks"], trial.summary["cells"]["fun"]["left_out"]) == (1, {"maps": "the arm lacks map"})
    assert "fun left out 1 task: maps" in (trial.root / "runs/current/report.md").read_text()
    assert "maps was left out of fun" in trial.coldpass("show", "maps")


def test_a_misspelt_lack_is_refused():
    with pytest.raises(Problem, match="`lacks` names `floats`"):
        parse_arm("toy", {"language": "Toy", "extension": "toy", "run": ["toy"], "lacks": ["list[floats]"]})


@pytest.mark.parametrize("source", ['"{tools}/card.md"', '[cat, "{tools}/card.md"]'])
def test_one_byte_between_the_card_and_its_source_fails_preflight(trial, tmp_path, source):
    add_tally(trial, tmp_path / "tally")
    trial.edit("conf/arm/tally.yaml", "test:", f"card: {{source: {source}}}\ntest:")
    card = b"You write Tally.\r\n\xc3\xa9\n"
    (trial.root / "cards/tally.md").write_bytes(card)
    (tmp_path / "tally/card.md").write_bytes(card)
    configure(trial, "arm=tally", "suite=conformance")
    preflight(trial.project)
    (tmp_path / "tally/card.md").write_bytes(card.replace(b"\r", b""))
    preflight(trial.project)
    for shipped, line in ((card.replace(b".", b"!"), 1), (card[:-1], 2), (card + b"\n", 3)):
        (tmp_path / "tally/card.md").write_bytes(shipped)
        with pytest.raises(Problem, match=f"cards/tally.md differs from .* line {line}"):
            preflight(trial.project)


def test_the_compiler_of_an_extending_arm_gives_the_feedback(trial, tmp_path, monkeypatch):
    add_fun(trial, tmp_path / "fun")
    with model(trial, lambda messages: ratio("fun" if "F1" in messages[-1]["content"] else "def"), monkeypatch) as run:
        [sample] = run("arm=fun", "suite=conformance", "tasks=[floats]")
    verdict = sample.first.judgement.verdict
    assert verdict.outcome == "compile_error"
    assert verdict.feedback == "solution.fun:1:def ratio_of(top, bottom):\nF1: a function begins with `fun`"
    assert sample.second.judgement.outcome == "pass"


def verdict_on(trial, name, task, files):
    config = configure(trial, f"arm={name}")
    arms, task = load_arms(trial.project, config), sealed_suite(trial.project, "conformance").tasks[task]
    with JudgePool(trial.project, config, arms) as pool:
        return next(pool.verdicts([(None, Job(task, files, arms[name]))]))[1]


def test_the_driver_of_the_extended_arm_sees_the_compiled_code(trial, tmp_path):
    add_fun(trial, tmp_path / "fun")
    trial.write("arms/python/seen.j2", "{{ candidate['solution.py'] }}")
    trial.edit("conf/arm/python.yaml", "\nrun:", "\ndriver: {seen: seen.j2}\nbuild: [[cmp, seen, solution.py]]\nrun:")
    assert verdict_on(trial, "fun", "floats", {"solution.fun": "fun ratio_of(a, b): return a / b\n"}).outcome == "pass"


def test_mending_what_the_sandbox_may_read_judges_again(trial, tmp_path):
    add_tally(trial, tmp_path / "tally")
    (tmp_path / "number").write_text("42")
    answer = {"solution.tally": f"answer() {{ cat {tmp_path}/number; }}\n"}
    assert "Permission denied" in verdict_on(trial, "tally", "native-tally", answer).feedback
    trial.edit("conf/arm/tally.yaml", "  paths:", f"  reads: [{tmp_path}/number]\n  paths:")
    assert verdict_on(trial, "tally", "native-tally", answer).outcome == "pass"


def test_a_native_arm_with_a_fixer_and_a_task_of_two_files(trial, tmp_path, monkeypatch):
    add_tally(trial, tmp_path / "tally")
    trial.write("cards/tally.md", "You write Tally, in which no word precedes a function.\n")
    task = "corpus/own/minutes"
    trial.write(f"{task}/task.yaml", "tier: L\ncategory: time\narm: tally\nfiles: [units.tally, days.tally]\n")
    trial.write(f"{task}/ticket.md", "units.tally has `hours N`, and days.tally `days N`. Both print minutes.\n")
    trial.write(f"{task}/tests/units.tally", 'expect "$(hours 2)" 120\n')
    trial.write(f"{task}/tests/days.tally", 'expect "$(days 1)" 1440\n')
    trial.seal()

    def answer(messages):
        word = "" if "no word" in messages[0]["content"] else "fn "
        units = f"```tally path=units.tally\n{word}hours() {{ echo $(($1 * 60)); }}\n```"
        return f"{units}\n```tally path=days.tally\n. ./units.tally\n{word}days() {{ hours $(($1 * 24)); }}\n```"

    with model(trial, answer, monkeypatch) as run:
        taught, untaught = run("arm=tally", "suite=own", "repair=off")
    assert len(run.calls) == 2, "the fixer costs no call"
    assert taught.first.judgement.fix is None
    assert untaught.first.judgement.outcome == "compile_error"
    assert [result.outcome for result in untaught.first.judgement.fix.verdict.results] == ["pass", "pass"]
    cells = trial.summary["cells"]
    passed = {name: [cell[key]["passed"] for key in ("pass_at_1", "pass_at_1_fix")] for name, cell in cells.items()}
    assert passed == {"tally-full": [1, 1], "tally-none": [0, 1]}


@pytest.mark.parametrize("inside", [False, True])
def test_editing_a_library_file_judges_that_arm_again_and_no_other(tmp_path, monkeypatch, inside):
    home = tmp_path / "fun"
    trial = small_project(home / "benchmark" if inside else tmp_path / "benchmark")
    add_fun(trial, home)

    def computed():
        samples = run("arm=[fun,python]", "suite=conformance", "tasks=[floats]", "repair=off")
        verdicts = {work.stage: work.verdicts for work in trial.log if work.verdicts}
        return verdicts, [sample.first.judgement.outcome for sample in samples]

    with model(trial, in_its_language, monkeypatch) as run:
        assert computed() == ({"judge": 2}, ["pass", "pass"])
        trial.write("cards/starlark.md", "Another card.\n")
        trial.write("arms/starlark/driver.py", "# Another driver.\n")
        assert computed() == ({}, ["pass", "pass"])
        (home / "lib/words.sed").write_text("s/^fun /def /\ns/(top, bottom)/(bottom, top)/\n")
        assert computed() == ({"judge": 1}, ["wrong", "pass"])
    assert len(run.calls) == 2


def test_check_runs_the_references_although_their_verdicts_are_stored(tmp_path):
    trial = small_project(tmp_path / "benchmark")
    add_fun(trial, tmp_path / "fun")
    trial.edit("conf/arm/fun.yaml", 'paths: ["{tools}"]', 'paths: ["{tools}/func"]\n  reads: ["{tools}/lib"]')
    check = ("check", "--arm", "fun", "--suite", "conformance", "--task", "floats")
    assert "1 of 1 references pass" in trial.coldpass(*check)
    (tmp_path / "fun/lib/words.sed").unlink()
    assert "0 of 1 references pass" in trial.coldpass(*check, ok=False)


def test_preflight_refuses_a_native_task_that_passes_wrong_answers(tmp_path):
    trial = small_project(tmp_path / "benchmark")
    add_tally(trial, tmp_path / "tally")
    trial.write("corpus/conformance/native-tally/tests/solution.tally", 'expect "$(answer | wc -l)" 1\n')
    trial.seal()
    configure(trial, "arm=tally", "suite=conformance")
    with pytest.raises(Problem, match=r"(?s)corpus/conformance/native-tally pass each of 1 wrong.*42  ->  43"):
        preflight(trial.project)


def test_the_corpus_stays_hidden_inside_the_toolchain(tmp_path):
    trial = small_project(tmp_path / "tally/benchmark")
    add_tally(trial, tmp_path / "tally")
    (tmp_path / "tally/lib/answer.sh").write_text("answer() { echo 42; }\n")

    def using(path):
        return verdict_on(trial, "tally", "native-tally", {"solution.tally": f". {path}\n"})

    assert using(tmp_path / "tally/lib/answer.sh").outcome == "pass"
    verdict = using(trial.root / "corpus/conformance/native-tally/reference/tally/solution.tally")
    assert verdict.outcome != "pass" and "Permission denied" in verdict.feedback


def test_without_references_the_extended_arm_is_tried_and_the_report_warns(trial, tmp_path, monkeypatch):
    add_fun(trial, tmp_path / "fun", references=False)
    chosen = ("arm=fun", "suite=conformance", "tasks=[floats]", "repair=off")
    with model(trial, in_its_language, monkeypatch) as run:
        run(*chosen)
        assert trial.summary["untried"] == ["fun"]
        assert "No reference has shown that the toolchain of fun" in (trial.root / "runs/current/report.md").read_text()
        trial.edit("arms/python/driver.py", "return int.__repr__(value)", "return '0'")
        trial.edit("arms/python/driver.py", "float.__repr__(value)", "'0.5'")
        with pytest.raises(Problem, match="The arm python gives `wrong` for the reference"):
            run(*chosen, "trial=1")
    assert len(run.calls) == 1
