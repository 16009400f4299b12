"""A fault of the machine is never a verdict, and one of the toolchain is not the model's."""

import os
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
import pytest

import coldpass
from coldpass.errors import Problem
from coldpass.judge.job import Job
from coldpass.pipeline.preflight import preflight
from coldpass.project.load import load_arms, sealed_suite
from coldpass.verdicts import reply_judge
from coldpass.verdicts.pool import JudgePool
from coldpass.verdicts.probe import try_toolchains
from faulty import RIGHT, Toy, eventually
from toys import configure, model


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    toy = Toy.make(tmp_path_factory.mktemp("toy") / "project")
    return toy, configure(toy, "suite=cases", "arm=toy")


@pytest.fixture
def toy(made, tmp_path):
    toy = made[0].copy(tmp_path / "project")
    toy.config = made[1]
    return toy


@contextmanager
def pool(toy):
    """Yield a function that starts to judge some code, and gives the future verdict."""
    suite, arms = sealed_suite(toy.project, "cases"), load_arms(toy.project, toy.config)
    task = suite.tasks["boxes-needed"]
    with ThreadPoolExecutor(1) as thread, JudgePool(toy.project, toy.config, arms) as pool:
        try_toolchains(toy.project, pool, suite, [task], arms)

        def judge(code):
            return next(pool.verdicts([(None, Job(task, {"solution.toy": code}, arms["toy"]))]))[1]

        yield lambda code: thread.submit(judge, code)


@contextmanager
def compiling(toy, judge):
    """Yield the future verdict on a right answer, whose compiler waits until the block ends."""
    toy.write("toy/share/wait", "")
    future = judge(f"{RIGHT}# WAIT")
    eventually(lambda: toy.compilers(os.getpid()))
    yield future
    (toy.root / "toy/share/wait").unlink()


def test_whose_fault_each_failure_is(toy):
    outcomes = {
        "# TYPO": "compile_error",
        "# CRASH": "toolchain_error",
        "# ICE": "toolchain_error",
        "MISCOMPILE": "toolchain_error",
        "if 1:\n\tpass\n        pass": "compile_error",  # The arm leaves this error to its back end.
        "import os; os.kill(os.getpid(), 9)": "runtime_error",
    }
    with pool(toy) as judge:
        assert {code: judge(RIGHT + code).result().outcome for code in outcomes} == outcomes
    assert toy.stored_outcomes() == sorted(outcomes.values())


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGSEGV])
@pytest.mark.parametrize("victim", ["compiler", "wrapper"])
def test_a_compiler_that_is_killed_is_started_again(toy, victim, number):
    with pool(toy) as judge:
        with compiling(toy, judge) as future:
            compiler = toy.compilers(os.getpid())[0]
            (compiler if victim == "compiler" else compiler.parent()).send_signal(number)
            eventually(lambda: not compiler.is_running())
        assert future.result().outcome == "pass"
    assert toy.stored_outcomes() == ["pass"]


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_a_candidate_that_is_killed_is_started_again(toy, number):
    code = f"import os, time\nopen('pid', 'w').write(f'{{os.getpid()}} ')\ntime.sleep(0.5)\n{RIGHT}"
    with pool(toy) as judge:
        future = judge(code)
        os.kill(eventually(candidate_pid), number)
        assert future.result().outcome == "pass"


def candidate_pid():
    for process in psutil.Process().children(recursive=True):
        try:
            with open(f"{process.cwd()}/pid") as file:
                if file.read() == f"{process.pid} ":
                    return process.pid
        except (OSError, psutil.Error):
            continue
    return None


def test_a_toolchain_that_breaks_in_mid_run_gives_no_verdict(toy):
    with pool(toy) as judge:
        (toy.root / "toy/share/prelude").unlink()
        with pytest.raises(Problem, match="toolchain of toy has stopped working"):
            judge(f"{RIGHT}# right").result()
    assert toy.stored_outcomes() == []


def test_a_toolchain_that_is_replaced_and_put_back_gives_no_verdict(toy):
    compiler = toy.root / "toy/bin/compiler"
    with pool(toy) as judge:
        with compiling(toy, judge) as future:
            time.sleep(0.02)  # File times move in ticks.
            compiler.rename(toy.root / "aside")
            (toy.root / "aside").rename(compiler)
        with pytest.raises(Problem, match="toolchain of toy has changed"):
            future.result()
    assert toy.stored_outcomes() == []


def test_a_full_disk_gives_no_verdict(toy, monkeypatch):
    with pool(toy) as judge:
        full = os.statvfs_result((4096, 4096, 100, 0, 0, 100, 50, 50, 0, 255))
        monkeypatch.setattr(os, "statvfs", lambda _: full)
        for code in ("# TYPO", "boxes_needed = lambda *_: open('/dev/null/x')"):
            with pytest.raises(Problem, match="too full"):
                judge(RIGHT + code).result()
    assert toy.stored_outcomes() == []


def test_preflight_really_runs_its_probe(toy):
    preflight(toy.project)
    (toy.root / "toy/share/prelude").unlink()
    with pytest.raises(Problem, match="cannot be trusted to judge"):
        preflight(toy.project)


def test_the_report_lists_a_toolchains_bug_with_its_program(toy, monkeypatch):
    with model(toy, lambda _: f"```\n{RIGHT}# ICE <b>\n```", monkeypatch) as run:
        run("suite=cases", "arm=toy")
    cell = toy.summary["cells"]["toy"]
    assert (cell["pass_at_1"]["passed"], cell["first_outcomes"]) == (0, {"toolchain_error": 1})
    assert not any(error["toolchain"] for error in toy.summary["errors"]["toy"])
    markdown = (toy.project.current / "report.md").read_text()
    assert "The toolchain itself broke on 2 attempts" in markdown
    listed = markdown.partition("## Toolchain")[2].partition("\n## ")[0]
    assert ("no register left" in listed, listed.count("# ICE <b>")) == (True, 1)
    page = (toy.project.current / "report.html").read_text()
    assert "# ICE &lt;b&gt;" in page.partition('<section id="toolchain">')[2].partition("</section>")[0]


def test_judge_reply_serves_threads_with_one_judge_until_the_toolchain_changes(toy, monkeypatch):
    made = []
    monkeypatch.setattr(reply_judge, "_judges", {})
    monkeypatch.setattr(reply_judge, "JudgePool", lambda *args, **more: made.append(1) or JudgePool(*args, **more))

    def outcome(number):
        reply = f"```\n{RIGHT}# {number} {'TYPO' if number % 2 else ''}\n```"
        return coldpass.judge_reply(reply, suite="cases", task="boxes-needed", arm="toy", project=toy.root)["outcome"]

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(outcome, range(16))) == ["pass", "compile_error"] * 8
    assert len(made) == 1
    toy.edit("toy/bin/compiler", "TYPO", "MISSPELT")
    assert (outcome(1), len(made)) == ("pass", 2)
    shutil.rmtree(toy.root / "toy")
    with pytest.raises(Problem, match="is not there"):
        outcome(0)
