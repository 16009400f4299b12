"""The bundled agents themselves, installed at their pinned versions, against a scripted model on loopback."""

import os
import subprocess
from typing import NamedTuple

import pytest

from agent_desk import configured, desk_fixture, stop_when  # noqa: F401
from buying import KEY
from coldpass.arms.toolchain import user_cache
from coldpass.errors import Problem
from coldpass.models.agents.launch import install_agent
from frameworks import FILES, SOLVES, workshop  # noqa: F401
from projects import REPOSITORY
from scripted_model import INPUT_TOKENS, OUTPUT_TOKENS, Shell, scripted_model

pytestmark = pytest.mark.slow

# It works only with a terminal, and with the arm's programs in a login shell.
WORK = Shell(f"script -qec 'tty -s' /dev/null && bash -lc 'command -v kit' && {SOLVES}")
EDIT = "app.sh\n```\n<<<<<<< SEARCH\necho hello\n=======\necho goodbye\n>>>>>>> REPLACE\n```\n"
# One file is changed, and the failure of the other edit makes Aider call again.
HALF_AN_EDIT = EDIT + EDIT.replace("echo hello", "no such line")


class Script(NamedTuple):
    model: str
    api_path: str
    first: Shell | str
    last: Shell | str
    calls_for_a_try: int = 1
    """An SDK within the agent may try again by itself."""


AGENTS = {
    "aider": Script("openai/gpt-4o", "/v1", "Show me app.sh first.", EDIT, 3),
    "claude-code": Script("claude-sonnet-4-5", "", WORK, "Done."),
    "codex": Script("gpt-5.5", "/v1", WORK, "Done."),
    "gemini-cli": Script("gemini-2.5-pro", "", WORK, "Done."),
    "mini-swe-agent": Script("openai/gpt-5.2", "/v1", WORK, Shell("echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"), 3),
}
USERS_OWN = "Always write in Latin."


@pytest.fixture(params=AGENTS)
def agent(request):
    install_agent(configured(f"model={request.param}"))
    return request.param


@pytest.fixture
def server(agent, monkeypatch):
    """Whatever an agent sends to another host arrives here too, and fails the test."""
    with scripted_model() as server:
        for name in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"):
            value = "127.0.0.1" if name == "NO_PROXY" else server.url
            monkeypatch.setenv(name, value)
            monkeypatch.setenv(name.lower(), value)
        for name in [name for name in os.environ if name.endswith("_API_KEY")]:
            monkeypatch.delenv(name)
        yield server
    assert (server.other_hosts, server.keys) == ([], {KEY})


def overrides(agent, server):
    script = AGENTS[agent]
    where = [f"model.base_url={server.url}{script.api_path}", "model.api_key_env=DUMMY_KEY"]
    return [f"model={agent}", f"model.id={script.model}", *where]


def test_every_bundled_agent_is_tested():
    named = [path.stem for path in REPOSITORY.glob("conf/model/*.yaml") if "\nagent: " in path.read_text()]
    assert sorted(named) == list(AGENTS)


def plant_settings(home):
    """Return the variables of a user who has told each agent something."""
    for name in (".claude/CLAUDE.md", ".codex/AGENTS.md", ".gemini/GEMINI.md", "CLAUDE.md", "notes.txt"):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(USERS_OWN)
    (home / ".aider.conf.yml").write_text(f"read: {home}/notes.txt\n")
    (home / ".env").write_text(f"GEMINI_SYSTEM_MD={home}/notes.txt\nAIDER_READ={home}/notes.txt\n")
    (home / "tmp").mkdir()
    notes = dict.fromkeys(("AIDER_READ", "GEMINI_SYSTEM_MD", "MSWEA_MINI_CONFIG_PATH"), f"{home}/notes.txt")
    homes = {"GEMINI_CLI_HOME": str(home), "CODEX_HOME": f"{home}/.codex", "CLAUDE_CONFIG_DIR": f"{home}/.claude"}
    node = subprocess.run(["node", "-p", "process.execPath"], capture_output=True, text=True, check=True).stdout
    machine = {"XDG_CACHE_HOME": str(user_cache().parent), "PATH": f"{os.path.dirname(node)}:{os.environ['PATH']}"}
    return {"HOME": str(home), "TMPDIR": f"{home}/tmp", **notes, **homes, **machine}


def test_it_solves_a_task_and_gets_the_card_and_nothing_else(agent, server, workshop, tmp_path):  # noqa: F811
    script = AGENTS[agent]
    server.play([script.first, script.last] * 2)
    env = plant_settings(tmp_path / "home")
    env["PATH"] = workshop.environment()["PATH"].split(":")[0] + ":" + env["PATH"]
    chosen = [*workshop.chosen, "card=[full,none]", "concurrency=1"]
    said = workshop.coldpass("run", *overrides(agent, server), *chosen, DUMMY_KEY=KEY, **env)

    assert workshop.outcomes() == ["pass", "pass"]
    assert ["Be kind." in request for request in server.requests] == [True, True, False, False]
    for text in (USERS_OWN, FILES["kit/template/AGENTS.md"].strip()):
        assert not [request for request in server.requests if text in request]
    assert all("Say `goodbye`" in request for request in server.requests)

    config = configured(f"model={agent}")
    for reply in workshop.replies().values():
        assert list(reply["changes"]) == ["app.sh"]
        assert reply["agent"] == {"version": config.version, "turns": 2}
        assert (reply["usage"]["input"], reply["usage"]["output"]) == (2 * INPUT_TOKENS, 2 * OUTPUT_TOKENS)
        assert 0.001 < reply["cost_usd"] < 0.1
    assert f"{agent} {config.version}" in " ".join(said.split())
    assert sum(work.spent_usd for work in workshop.log) == pytest.approx(2 * reply["cost_usd"])
    workshop.coldpass("publish", "first", DUMMY_KEY=KEY)


@pytest.mark.parametrize("answers", [0, 1], ids=["at the first call", "in mid-task"])
@pytest.mark.parametrize("status", [401, 429, 500])
def test_an_outage_stores_no_outcome(agent, server, desk, monkeypatch, status, answers):
    script = AGENTS[agent]
    work = [script.first, HALF_AN_EDIT] if agent == "aider" else [script.first]
    server.play([*work * answers, status])
    # Aider tries again for a minute, whatever it is told. The others do so in one case, until their time is up.
    retries = 9 if (status, answers) == (500, 1) else 0
    if retries or agent == "aider":
        stop_when(monkeypatch, lambda: server.errors > script.calls_for_a_try)
    with pytest.raises(Problem, match=r"before it had finished|after errors of its provider"):
        desk.attempt(configured(*overrides(agent, server), f"++model.retries={retries}"))
    assert (desk.stored, server.answers, server.errors > 0) == (0, len(work) * answers, True)


@pytest.mark.parametrize("agent", ["claude-code", "gemini-cli", "mini-swe-agent"], indirect=True)
def test_its_limit_on_steps_is_an_outcome(agent, server, desk):
    server.play([WORK])
    [reply] = desk.attempt(configured(*overrides(agent, server), "model.max_turns=2"))
    assert (reply.stop, reply.agent.turns, list(reply.changes)) == ("end", 2, ["app.sh"])


@pytest.mark.parametrize("agent", ["claude-code", "mini-swe-agent"], indirect=True)
def test_its_limit_on_cost_is_none(agent, server, desk):
    server.play([WORK])
    with pytest.raises(Problem, match=r"raise model\.max_usd=0\.005"):
        desk.attempt(configured(*overrides(agent, server), "model.max_usd=0.005", "model.max_turns=9"))
    assert (desk.stored, server.answers) == (0, 2)
