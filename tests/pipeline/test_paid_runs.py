"""Paid models through the real command and stages."""

import json
import os
import random
import re
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from pathlib import Path

import pytest

from buying import KEY, WIRES, until
from coldpass.project.layout import TEMPLATE
from coldpass.runs.folder import REPORT
from servers import Fail, Say, serve

COLDPASS = str(Path(sys.executable).with_name("coldpass"))
SMALL = ["arm=python", "n=1", "tasks=[clamp-number,sum-evens,line-cost]"]
TASKS = {(task / "ticket.md").read_text().strip(): task for task in TEMPLATE.glob("corpus/starter/*/")}


def answer(messages):
    """Right at once, right in the repair round, or never, by the task and the card alone."""
    task = next(task for ticket, task in TASKS.items() if ticket in messages[1]["content"])
    luck = random.Random(task.name + messages[0]["content"]).randrange(3)
    [reference] = task.glob(f"reference/{'starlark' if 'Starlark' in messages[1]['content'] else 'python'}/*.*")
    return f"```\n{reference.read_text()}```" if luck < len(messages) // 2 else "I cannot."


class Paid:
    def __init__(self, root, server):
        subprocess.run([COLDPASS, "init", root], check=True, capture_output=True)
        self.root, self.current = root, root / "runs/current"
        self.model = [f"model={server.wire}", "model.id=fake", f"model.base_url={server.url}", "model.max_tokens=500"]
        self.model += ["model.api_key_env=DUMMY_KEY", "model.price.input=2", "model.price.output=10"]

    def start(self, command, *arguments):
        return subprocess.Popen(
            [COLDPASS, command, *(self.model if command in ("run", "plan") else ()), *arguments],
            cwd=self.root,
            env=os.environ | {"DUMMY_KEY": KEY},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def do(self, *arguments, fails=False):
        with self.start(*arguments) as process:
            output = process.stdout.read()
        assert bool(process.returncode) == fails, output
        assert "Traceback" not in output and KEY not in output
        if fails:
            assert "%" not in output
        return output

    @property
    def reports(self):
        return [name for name in REPORT if (self.current / name).exists()]

    @property
    def stored(self):
        return [json.loads(path.read_bytes()) for path in self.root.glob("runs/store/replies/*/*.json")]


@pytest.mark.parametrize("wire", ["openai", pytest.param("anthropic", marks=pytest.mark.slow)])
def test_all_401_gives_no_rate_no_reply_and_no_key(tmp_path, wire):
    with serve(lambda _: Fail(401, "authentication_error", f"Incorrect key: {KEY}"), wire) as server:
        project = Paid(tmp_path, server)
        assert "refused the key in DUMMY_KEY" in project.do("run", *SMALL, fails=True)
    assert server.calls and not project.stored and not project.reports
    project.do("publish", "failed", fails=True)


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
def test_a_failed_run_leaves_no_earlier_report_and_no_file_holds_the_key(tmp_path, wire):
    code = "import os\nraise Exception(os.environ.get('DUMMY_KEY', 'unset').swapcase())"
    with serve(lambda _: f"Your key is {KEY}.\n\n```python\n{code}\n```", wire) as server:
        project = Paid(tmp_path, server)
        project.do("run", *SMALL)
        assert "UNSET" in server.calls[-1]["messages"][-1]["content"]
        project.do("publish", "good")
        summary = (project.current / "summary.json").read_bytes()

        server.answer = lambda messages: Fail(500, message=KEY) if len(messages) > 2 else "No."
        assert "incomplete" in project.do("run", *SMALL, "trial=1", "model.retries=1", fails=True)
        assert not project.reports
        assert (tmp_path / "runs/previous/summary.json").read_bytes() == summary
        project.do("publish", "failed", fails=True)

        for pasted in (f"model.api_key_env={KEY}", f"+model.extra.user={KEY}", f"model.base_url={server.url}?k={KEY}"):
            project.do("run", *SMALL, pasted, fails=True)
    assert set(server.keys) == {KEY}
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
def test_the_summary_counts_refusals_and_cut_off_replies_apart_and_agrees_with_the_server(tmp_path, wire):
    firsts = iter([Say("No.", stop="refusal"), Say("", stop="length", thinking="Hmm."), Say("No.", model="other")])
    with serve(lambda messages: next(firsts) if len(messages) == 2 else "No.", wire) as server:
        project = Paid(tmp_path, server)
        assert "0 reused, 6 new" in project.do("run", *SMALL)
    cell = json.loads((project.current / "summary.json").read_bytes())["cells"]["python"]
    assert cell["first_outcomes"] == {"refused": 1, "truncated": 1, "no_code": 1}
    assert [cell["tokens"]["input"], cell["tokens"]["output"]] == [sum(one) for one in zip(*server.tokens, strict=True)]
    assert cell["tokens"]["reasoning"] is None
    assert cell["cost_usd"] == pytest.approx(server.cost(2, 10))
    assert "mixes answering models" in (project.current / "report.md").read_text()


@pytest.mark.slow
def test_the_cap_covers_repairs_and_the_plan_counts_what_is_left(tmp_path):
    def planned():
        return re.search(r"^total +(\S+) +(\S+) +(\S+)", project.do("plan", *SMALL), re.MULTILINE).groups()

    with serve(lambda _: Say("x" * 1999, stop="length")) as server:
        project = Paid(tmp_path, server)
        assert planned() == ("0", "3", "0-3")
        assert not server.calls
        assert "repair lacks 2 of the 3" in project.do("run", *SMALL, "budget_usd=0.033", fails=True)
        assert server.cost(2, 10) <= 0.033 and not project.reports
        assert planned() == ("4", "2", "0")
        assert "4 reused, 2 new" in project.do("run", *SMALL, "budget_usd=1")
        assert planned() == ("6", "0", "0")
    assert len(server.calls) == 6


def test_the_plan_is_labelled_and_assumes_no_price(tmp_path):
    with serve(answer) as server:
        project = Paid(tmp_path, server)
        params = (tmp_path / "params.yaml").read_bytes()
        output = project.do("plan", "arm=starlark", "n=2", "model.price.input=null", "model.price.output=null")
    shares = dict(re.findall(r"^starlark-(\w+) +0 +32 +0-32 +\S+ +(\d+)% +\S+ +unknown$", output, re.MULTILINE))
    assert int(shares["full"]) > int(shares["minimal"]) > int(shares["none"])
    assert output.startswith("Estimate") and "model.price.input=X" in output and "can show a difference" in output
    assert not server.calls and (tmp_path / "params.yaml").read_bytes() == params


@pytest.mark.slow
def test_ctrl_c_keeps_the_calls_in_flight(tmp_path):
    go = threading.Event()
    with serve(lambda messages: (len(server.calls) == 1 or go.wait()) and answer(messages)) as server:
        project = Paid(tmp_path, server)
        with project.start("run", *SMALL, "concurrency=2") as process:
            until(lambda: len(server.calls) == 3)
            os.killpg(process.pid, signal.SIGINT)
            assert any("in flight" in line for line in process.stdout)
            time.sleep(1)
            go.set()
            assert "Traceback" not in process.stdout.read()
    assert process.returncode and len(server.calls) == len(project.stored) == 3


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
def test_twenty_kills_change_no_result_and_buy_only_calls_in_flight_again(tmp_path, wire):
    def conversation(messages):
        return json.dumps([message["content"] for message in messages])

    def slowly(messages):
        asked.append(conversation(messages))
        time.sleep(chance.uniform(0, 0.05))
        return answer(messages)

    chance, asked, in_flight = random.Random(4), [], Counter()
    run = ["run", "arm=[starlark,python]", "n=1", "concurrency=4"]
    with serve(slowly, wire) as server:
        unbroken, project = Paid(tmp_path / "unbroken", server), Paid(tmp_path / "killed", server)
        started = time.monotonic()
        unbroken.do(*run)
        seconds, once = time.monotonic() - started, Counter(asked)
        asked.clear()

        for kill in range(20):
            # Starting up takes most of the time, so every other kill waits for calls.
            # Some calls are left for each later kill.
            left = once.total() - len(project.stored)
            before, calls = len(asked), chance.randint(1, max(1, 2 * left // (22 - kill)))
            deadline = time.monotonic() + (chance.uniform(0, seconds * 0.4) if kill % 2 else seconds * 10)
            with project.start(*run) as process:
                while process.poll() is None and len(asked) < before + calls and time.monotonic() < deadline:
                    time.sleep(0.002)
                assert process.poll() is None, process.stdout.read()
                os.killpg(process.pid, signal.SIGKILL)
            time.sleep(0.2)
            stored = Counter(conversation(reply["request"]["messages"]) for reply in project.stored)
            lost = Counter(asked) - stored - in_flight
            assert lost.total() <= 4
            in_flight += lost
        project.do(*run)

    print(f"{once.total()} calls unbroken, {len(asked)} with kills, {in_flight.total()} in flight at a kill")
    assert in_flight and Counter(asked) == once + in_flight
    undated = {"first_reply": None, "last_reply": None}
    summary, expected = (json.loads((one.current / "summary.json").read_bytes()) for one in (project, unbroken))
    assert summary | undated == expected | undated
    assert 0 < summary["cells"]["python"]["pass_at_1"]["passed"] < summary["cells"]["python"]["pass_at_2e"]["passed"]
