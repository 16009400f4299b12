"""What an agent is given: the card, its environment, a terminal and the user's login."""

import json
import sys

import pytest

from agent_desk import configured, desk_fixture, plain  # noqa: F401
from coldpass.errors import Problem
from coldpass.models.request import request_maker

FIRST = "first-0123456789abcdef"


@pytest.fixture
def login(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    path = tmp_path / "home/.agent/auth.json"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps({"refresh_token": FIRST}))
    path.chmod(0o600)
    return path


def test_the_card_is_in_the_file_that_the_agent_reads_and_is_no_change(desk):
    model = plain("grep . *.md; true", card_file="OWN.md")
    [with_card] = desk.attempt(model)
    [without] = desk.attempt(model, card=None)
    assert (with_card.text, with_card.changes) == ("The card.\n", {})
    assert without.stop_reason == "status 0"
    assert "The card." not in without.text
    assert "own instructions" not in without.text


def test_it_can_open_a_terminal_and_a_login_shell_has_the_arms_programs(desk):
    script = f"{sys.executable} -c 'import os; print(os.isatty(os.openpty()[1]))'; bash -lc kit"
    assert desk.attempt(plain(script))[0].text.splitlines()[:2] == ["True", "echo goodbye"]


def test_the_users_settings_do_not_reach_it(desk, monkeypatch):
    names = ["AIDER_READ", "GEMINI_CLI_HOME", "CODEX_HOME", "XDG_CONFIG_HOME", "AIDER_OPENAI_API_KEY", "MY_SETTING"]
    for name in names:
        monkeypatch.setenv(name, "set")
    command = ["model.id=mine", "model.command=compgen -e"]
    [of_plain] = desk.attempt(configured("model=agent", *command))
    [of_named] = desk.attempt(configured("model=agent", *command, "+model.agent=mine", "+model.pass_env=[]"))
    assert [name for name in names if name in of_plain.text.split()] == ["AIDER_OPENAI_API_KEY", "MY_SETTING"]
    assert [name for name in [*names, "PATH"] if name in of_named.text.split()] == ["PATH"]


def test_each_agent_starts_with_the_token_that_the_one_before_renewed(desk, login):
    renew = """sed -i 's/"}/x"}/' ~/.agent/auth.json; cat ~/.agent/auth.json"""
    replies = desk.attempt(plain(renew, credentials=[".agent/auth.json"]), 3)
    assert json.loads(login.read_text()) == {"refresh_token": f"{FIRST}xxx"}
    assert login.stat().st_mode & 0o777 == 0o600
    assert {reply.text for reply in replies} == {'{"refresh_token": "[key]"}'}


def test_a_renewal_comes_back_while_the_agent_runs_and_after_an_outage(desk, login):
    script = f"sed -i s/first/second/ ~/.agent/auth.json; until grep -q second {login}; do sleep 0.05; done; exit 1"
    with pytest.raises(Problem, match="ended with status 1"):
        desk.attempt(plain(script, credentials=[".agent/auth.json"]))
    assert "second" in login.read_text()


@pytest.mark.parametrize(
    "harm",
    ["rm $f", "echo {} > $f", """echo '{"refresh_token": "second-0123456789' > $f""", "ln -sf ~/../project/other $f"],
)
def test_only_a_renewal_replaces_the_users_login(desk, login, harm):
    before = login.read_text()
    script = f"f=~/.agent/auth.json; sed s/first/other/ $f > other; {harm}"
    desk.attempt(plain(script, credentials=[".agent/auth.json"]))
    assert login.read_text() == before


def test_a_file_that_is_said_not_to_be_renewed_is_left_alone(desk, login):
    desk.attempt(plain("sed -i s/first/x/ ~/.agent/auth.json", credentials=[".agent/auth.json"], renews_login=False))
    assert FIRST in login.read_text()


@pytest.mark.parametrize(
    ("override", "redraws"),
    [
        ("model.version=9", True),
        ("model.max_turns=5", True),
        ("model.arguments=[--effort,low]", True),
        ("model.base_url=http://127.0.0.1:1", True),
        ("model.max_usd=9", False),
        ("model.retries=0", False),
        ("model.api_key_env=OTHER_KEY", False),
    ],
)
def test_only_what_bears_on_the_work_is_in_a_replys_key(override, redraws):
    def key(*more):
        return request_maker(configured("model=claude-code", "model.id=mine", *more))([], 1, 0, 0).key

    assert (key(override) != key()) == redraws


def test_a_setting_without_effect_is_refused():
    with pytest.raises(Problem, match=r"codex has no setting for model\.max_turns"):
        configured("model=codex", "model.id=mine", "+model.max_turns=3").check()
    with pytest.raises(Problem, match="no effect on a plain command"):
        plain("true", base_url="http://127.0.0.1:1").check()


def test_an_agent_that_cannot_be_installed_stops_the_run(desk, login):
    with pytest.raises(Problem, match="mine cannot be installed: `false` exited"):
        desk.attempt(plain("true", agent="mine", install=[["false"]]))
