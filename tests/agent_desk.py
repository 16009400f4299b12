"""Start one agent on a small project, in this process, as the stage `generate` does."""

from contextlib import chdir

import pytest
from msgspec.structs import replace

from buying import KEY, Shop
from coldpass.arms.arm import Arm
from coldpass.models.agents.agent import AgentSetup
from coldpass.models.config import model_config
from coldpass.models.request import request_maker
from coldpass.project.compose import compose
from coldpass.project.config import parse_arm
from coldpass.project.layout import Project
from coldpass.records.files import File
from coldpass.records.replies import Message, Workspace
from coldpass.replies.buy import buy
from coldpass.sandbox.watch import Watch
from projects import REPOSITORY

ARM = {"language": "Kit", "project": {"framework": ".", "programs": {"kit": ["echo", "echo goodbye"]}}}
SCAFFOLD = {"app.sh": File("echo hello\n"), "AGENTS.md": File("The scaffold's own instructions.\n")}
TICKET = "Make the app say goodbye."


def configured(*overrides):
    with chdir(REPOSITORY):
        return compose(Project.find(), overrides)[0].model


class Desk(Shop):
    def requests(self, model, count=1, card="The card."):
        make = request_maker(model)
        messages = [Message("system", card or ""), Message("user", TICKET)]
        workspace = Workspace("scaffold", {"AGENTS.md": card})
        return [replace(make(messages, 1, sample, 0), workspace=workspace) for sample in range(count)]

    def attempt(self, model, count=1, card="The card.", **options):
        """Return the replies, as read back from the store."""
        setup = AgentSetup(Arm("kit", parse_arm("kit", ARM), {}), {}, SCAFFOLD, {})
        asked = self.requests(model, count, card)
        defaults = {"budget_usd": None, "concurrency": 4, "run_id": "run", "stage": "generate"}
        buy(asked, model=model, project=self.project, setups=lambda: lambda _: setup, **defaults | options)
        return [self.replies.get(request.key) for request in asked]


@pytest.fixture(name="desk")
def desk_fixture(tmp_path, monkeypatch):
    monkeypatch.setenv("DUMMY_KEY", KEY)
    (tmp_path / "desk").mkdir()
    return Desk(tmp_path / "desk")


def plain(command, **settings):
    return model_config("agent", **{"id": "mine", "command": command} | settings)


def stop_when(monkeypatch, condition):
    """Let the time limit fall at a known point of an agent's work, however busy the machine is."""
    monkeypatch.setattr(Watch, "_over_clock", lambda watch: "time" if condition() or watch.call_clock > 300 else None)
