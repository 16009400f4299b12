"""What is an agent's own result, and what an outage, with shell scripts for agents."""

import json
import shlex

import pytest
from msgspec.structs import replace

from agent_desk import desk_fixture, plain, stop_when  # noqa: F401
from coldpass.errors import Problem
from coldpass.records.replies import AgentFacts, Usage

EDITS = "echo 'echo goodbye' > app.sh"
REPORT = {
    "finished": "events(type='done')",
    "provider_error": "events(type='retry')",
    "turns": "events(type='turn') | length",
    "input": "events(type='turn') | total('usage.in')",
    "output": "events(type='turn') | total('usage.out')",
    "cost_usd": "events(type='turn') | total('usd')",
}
DONE = """echo '{"type": "done"}'"""
RETRY = """echo '{"type": "retry"}'"""


def turn(usd=0.25, tokens=1000):
    return f"echo {shlex.quote(json.dumps({'type': 'turn', 'usage': {'in': tokens, 'out': 100}, 'usd': usd}))}"


def reporting(*steps, **settings):
    return plain("; ".join([EDITS, *steps]), **{"report": REPORT} | settings)


@pytest.mark.parametrize("end", ["exit 1", "kill -9 $$", "no-such-agent"])
def test_an_exit_that_is_not_listed_is_an_outage_although_files_have_changed(desk, end):
    with pytest.raises(Problem, match=r"(?s)ended with status.*has no rates"):
        desk.attempt(plain(f"{EDITS}; {end}", outcome_exits=[2]))
    assert desk.stored == 0


def test_the_same_request_is_answered_once_the_exit_is_listed(desk):
    with pytest.raises(Problem, match=r"outcome_exits=\[2\]"):
        desk.attempt(plain(f"{EDITS}; echo I give up; exit 2"))
    [reply] = desk.attempt(plain(f"{EDITS}; echo I give up; exit 2", outcome_exits=[2]))
    assert (reply.stop, list(reply.changes)) == ("end", ["app.sh"])
    assert [(fault["body"], fault["request"]["source"]) for fault in desk.faults] == [
        ("I give up\n", reply.request.source)
    ]


@pytest.mark.parametrize(
    "line",
    [
        "litellm.AuthenticationError: AuthenticationError: OpenAIException - Incorrect key",
        '{"type":"error","error":{"type":"overloaded_error"}}',
        "API Error: 500 Something went wrong",
        "ERROR: exceeded retry limit, last status: 429 Too Many Requests",
        "urllib.error.HTTPError: HTTP Error 401: Unauthorized",
        "429 Too Many Requests",
        "Credit balance is too low",
    ],
)
def test_a_providers_error_is_an_outage_under_status_0(desk, line):
    with pytest.raises(Problem, match="ended on its provider's error"):
        desk.attempt(plain(f"{EDITS}; echo {shlex.quote(line)}"))
    assert desk.stored == 0


@pytest.mark.parametrize(
    "script",
    [
        "echo 'The view now answers 429 Too Many Requests once the rate limit is reached.'",
        "echo 'AssertionError: 500 != 200'",
        "echo 'API Error: 500'; seq 50",
    ],
)
def test_talk_of_errors_and_one_that_it_got_over_are_no_outage(desk, script):
    assert desk.attempt(plain(f"{EDITS}; {script}"))[0].stop == "end"


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        (lambda wait: plain(f"{EDITS}; {wait}"), "may have been waiting"),
        (lambda wait: plain(f"echo 'API Error: 429'; seq 50; {wait}", outcome_exits=["timeout"]), "after errors"),
        (lambda wait: reporting(turn(), RETRY, wait), "after errors"),
        (lambda wait: reporting(wait), "before the model had answered"),
        (lambda wait: plain(wait, outcome_exits=["timeout"]), None),
        (lambda wait: reporting(turn(), wait), None),
    ],
)
def test_the_time_limit_counts_only_where_the_provider_was_well(desk, tmp_path, monkeypatch, model, cause):
    (tmp_path / "marks").mkdir()
    stop_when(monkeypatch, (tmp_path / "marks/waiting").exists)
    waiting = replace(model(f"touch {tmp_path}/marks/waiting; sleep 600"), writable=[str(tmp_path / "marks")])
    if cause is None:
        assert desk.attempt(waiting)[0].stop == "timeout"
        return
    with pytest.raises(Problem, match=cause):
        desk.attempt(waiting)
    assert desk.stored == 0


def test_its_own_word_decides_whether_it_has_finished(desk):
    with pytest.raises(Problem, match="status 0 before it had finished"):
        desk.attempt(reporting(turn()))
    [reply] = desk.attempt(reporting(turn(), RETRY, turn(), DONE, "exit 1"))
    assert (reply.usage, reply.cost_usd, reply.agent) == (Usage(2000, 200), 0.5, AgentFacts(turns=2))


def test_what_it_spends_counts_toward_the_budget(desk):
    model = reporting(turn(), DONE, max_usd=0.5)
    with pytest.raises(Problem, match=r"reached budget_usd=1: it has spent up to \$0.75"):
        desk.attempt(model, 5, budget_usd=1)
    assert (desk.stored, desk.work.spent_usd) == (3, 0.75)
    desk.attempt(model, 5, budget_usd=2)
    assert (desk.stored, desk.work.spent_usd) == (5, 0.5)


def test_an_outage_costs_what_it_spent_and_a_wrong_key_nothing(desk):
    for _ in range(3):
        with pytest.raises(Problem, match="before it had finished"):
            desk.attempt(reporting(RETRY), budget_usd=2)
    with pytest.raises(Problem, match="before it had finished"):
        desk.attempt(reporting(turn(), RETRY), budget_usd=2)
    with pytest.raises(Problem, match=r"it has spent up to \$0.25"):
        desk.attempt(reporting(turn(), RETRY), budget_usd=2)


def test_tokens_are_priced_by_the_config_or_else_as_calls_of_their_mean_size(desk):
    steps = [turn(0, 150_000), turn(0, 150_000), DONE]
    assert desk.attempt(reporting(turn(), DONE, price={"input": 10, "output": 50}))[0].cost_usd == 0.015
    # Above 200,000 tokens a call, this model's input costs more.
    [short, two_short, long] = [
        desk.attempt(reporting(*turns, id="claude-sonnet-4-5"))[0].cost_usd
        for turns in (steps[1:], steps, [turn(0, 300_000), DONE])
    ]
    assert two_short == pytest.approx(2 * short)
    assert two_short < long
    assert desk.attempt(reporting(*steps))[0].cost_usd is None
    with pytest.raises(Problem, match="price of mine is not known"):
        desk.attempt(reporting(DONE, report=REPORT | {"cost_usd": None}))


@pytest.mark.parametrize("expression", ["events(", "event(type='x')", "printed('(')"])
def test_a_mistake_in_the_report_shows_before_an_agent_starts(desk, expression):
    with pytest.raises(Problem, match=r"model\.report\.turns cannot be evaluated"):
        desk.attempt(reporting(DONE, report=REPORT | {"turns": expression}))
    assert desk.faults == []


@pytest.mark.parametrize(
    ("stop_reason", "text", "kept"),
    [
        ("status 0", "Done.", True),
        ("time", "Testing.", True),
        ("status 1", "", False),
        ("time", "API Error: 429", False),
    ],
)
def test_an_outage_that_the_first_release_stored_is_drawn_again(desk, stop_reason, text, kept):
    model = plain(f"{EDITS}; echo New.")
    [reply] = desk.attempt(model)
    desk.replies.put(replace(reply, agent=None, stop_reason=stop_reason, text=text).checksummed())
    assert desk.attempt(model)[0].text == (text if kept else "New.\n")
    assert len(desk.faults) == (0 if kept else 1)
