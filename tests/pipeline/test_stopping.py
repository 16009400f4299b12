"""Whole runs that are stopped, or whose compiler is, at seeded moments. Each ends as the clean run does."""

import contextlib
import os
import random
import signal
import time
from collections import Counter

import psutil
import pytest

from coldpass.hashing import hash_data
from faulty import RIGHT, Toy, eventually
from projects import fake_model
from servers import serve

STOPS = [(number, group) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP) for group in (False, True)]


def results(trial):
    """The summary, without the dates of its replies."""
    return {key: value for key, value in trial.summary.items() if not key.endswith("_reply")}


def has_ended(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def stages_under(process):
    stages = []
    for child in psutil.Process(process.pid).children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if child.cmdline()[1:2] and child.cmdline()[1].startswith("stages/"):
                stages.append(child)
    return stages


def test_a_paid_run_that_is_stopped_again_and_again_pays_for_nothing_twice(tmp_path):
    """Each sample's request is the same text, so a request sent twice shows in the count for that text."""
    pause = 0

    def answer(messages):
        time.sleep(pause)
        return f"```\n{RIGHT}# {hash_data(messages)}\n```"

    chance = random.Random(15)
    with serve(answer) as server:
        paid = ["model.price.input=1", "model.price.output=1", "model.max_tokens=100"]
        command = ["coldpass", "run", *fake_model(server), *paid, "suite=cases", "arm=python", "n=12", "concurrency=3"]
        clean, stopped = Toy(tmp_path / "clean"), Toy(tmp_path / "stopped")
        clean.shell(*command)
        due = Counter(map(hash_data, server.calls))
        server.calls.clear()

        pause = 0.15
        for number, group in chance.sample(STOPS * 2, len(STOPS) * 2):
            stop_at = len(server.calls) + chance.randint(1, 3)
            with stopped.started(*command) as process:
                eventually(lambda stop_at=stop_at: len(server.calls) >= stop_at)
                stages = stages_under(process)
                time.sleep(chance.uniform(0, 0.05))
                (os.killpg if group else os.kill)(process.pid, number)
                assert process.wait(60) != 0
            assert stages
            assert len(list(stopped.project.store.glob("replies/*/*.json"))) == len(server.calls)
            # The command waits for a stage's work to end. The stage's interpreter may need a moment more.
            eventually(lambda stages=stages: all(map(has_ended, stages)), seconds=20)
            assert not (stopped.project.current / "summary.json").exists()
        pause = 0
        stopped.shell(*command)
    assert Counter(map(hash_data, server.calls)) == due
    assert results(stopped) == results(clean)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    """A toy project whose replies are all stored, and the results of its undisturbed run."""
    replies = iter(f"```\n{RIGHT}# SLOW {number} {'' if number % 3 else 'TYPO'}\n```" for number in range(99))
    with serve(lambda _: next(replies)) as server:
        toy = Toy.make(tmp_path_factory.mktemp("clean") / "project")
        toy.command = ["coldpass", "run", *toy.overrides(server, "n=4", "concurrency=1")]
        toy.shell(*toy.command)
    toy.results, toy.outcomes = results(toy), toy.stored_outcomes()
    assert set(toy.outcomes) == {"pass", "compile_error"}
    toy.coldpass("gc", "--delete")
    return toy


def kill_the_compiler(toy, process, compiler):
    compiler.kill()


def replace_the_compiler(toy, process, compiler):
    original = (toy.root / "toy/bin/compiler").read_text()
    toy.write("toy/bin/compiler", "echo 'unknown word' >&2; exit 1")
    time.sleep(0.5)
    toy.write("toy/bin/compiler", original)


def kill_the_parent(toy, process, compiler):
    stages = stages_under(process)
    process.kill()
    eventually(lambda: all(map(has_ended, stages)))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2))])
@pytest.mark.parametrize("fault", [kill_the_compiler, replace_the_compiler, kill_the_parent])
def test_a_fault_in_mid_run_ends_with_no_rate_or_the_right_one(clean, tmp_path, fault, seed):
    chance = random.Random(f"{fault.__name__} {seed}")
    toy = clean.copy(tmp_path / "project")
    with toy.started(*clean.command) as process:
        eventually(lambda: any("judge" in stage.cmdline()[1] for stage in stages_under(process)))
        eventually(lambda: toy.compilers(process.pid))
        time.sleep(chance.uniform(0, 0.3))
        with contextlib.suppress(psutil.NoSuchProcess):
            fault(toy, process, eventually(lambda: toy.compilers(process.pid))[0])
        if process.wait(120) == 0:
            assert results(toy) == clean.results
        else:
            assert not (toy.project.current / "summary.json").exists()
    for command in chance.sample([clean.command, ["dvc", "repro"]], 2):
        toy.shell(*command)
        assert (results(toy), toy.stored_outcomes()) == (clean.results, clean.outcomes)


@pytest.mark.parametrize("shell", ["exec", "fork"])
def test_a_stage_ends_with_a_plain_dvc_and_no_second_run_shares_its_folder(clean, tmp_path, shell):
    toy = clean.copy(tmp_path / "project")
    toy.edit("toy/bin/compiler", "grep -q WAIT", "grep -q SLOW")
    toy.write("toy/share/wait", "")
    toy.write("shell", '#!/bin/sh\n/bin/sh "$@"\nexit $?\n' if shell == "fork" else '#!/bin/sh\nexec /bin/sh "$@"\n')
    (toy.root / "shell").chmod(0o755)
    with toy.started("dvc", "repro", SHELL=str(toy.root / "shell")) as process:
        stages = eventually(lambda: [stage for stage in stages_under(process) if "judge" in stage.cmdline()[1]])
        eventually(lambda: toy.compilers(process.pid))
        assert "A run is under way" in toy.shell(*clean.command, "n=1", ok=False)
        process.terminate()
        eventually(lambda: all(map(has_ended, stages)), seconds=20)
    assert not (toy.project.current / "verdicts-1.jsonl").exists()
