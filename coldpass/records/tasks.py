"""A task, as the judge and the prompts see it."""

from typing import Any, ClassVar, Literal

from coldpass.records.base import Record, Settings
from coldpass.records.files import Files

Order = Literal["fixed", "any", "set"]
"""How a list that is returned is compared: item by item, in any order, or also whatever is repeated."""


class Function(Settings, frozen=True):
    name: str
    returns: str
    params: dict[str, str] = {}
    module: str = "solution"
    order: Order = "fixed"


class Vector(Record, frozen=True):
    call: str
    args: list[Any]
    expect: Any = None
    rejects: bool = False


class Check(Settings, frozen=True):
    name: str
    run: str
    """A shell command."""
    proof: str | None = None
    """A pattern that its output must match."""
    loopback: bool = False


class BaseTask(Record, frozen=True, kw_only=True, tag_field="kind"):
    """The names and defaults of a task's fields are in its `question`, so they must never change."""

    id: str
    question: str = ""
    """The hash of what is asked and judged."""
    tier: str
    category: str
    features: list[str] = []
    ticket: str
    tickets: dict[str, str] = {}
    """By arm: what it is asked in place of `ticket`."""
    aliases: list[str] = []
    """Further ids that `coldpass judge` accepts."""
    prompt: str = ""
    """The code that a `completion` follows."""
    signatures: bool = True
    """If false, the ticket is sent verbatim, and the answer spells a function's name as it likes."""

    @property
    def deterministic(self) -> bool:
        return False

    def ticket_for(self, arm: str) -> str:
        return self.tickets.get(arm, self.ticket)


class NeutralTask(BaseTask, frozen=True, kw_only=True, tag="neutral"):
    """Typed functions and their vectors, for any language."""

    kind: ClassVar[Literal["neutral"]] = "neutral"
    functions: list[Function]
    records: dict[str, dict[str, str]] = {}
    vectors: list[Vector] = []
    """Those of earlier modules come first."""
    tolerance: float = 1e-6
    relative_tolerance: float | None = None
    """If it is given, `tolerance` is only absolute."""

    @property
    def modules(self) -> list[str]:
        return list(dict.fromkeys(function.module for function in self.functions))

    @property
    def part_count(self) -> int:
        """How many results a whole verdict has."""
        return len(self.vectors)

    def function(self, name: str) -> Function:
        return next(function for function in self.functions if function.name == name)


class NativeTask(BaseTask, frozen=True, kw_only=True, tag="native"):
    """Hidden tests in the language of one arm."""

    kind: ClassVar[Literal["native"]] = "native"
    arm: str
    tests: Files
    """By the file that they are appended to, modules first."""
    defines: list[str] = []
    """Functions by which the answer is told from other code in a reply."""

    @property
    def part_count(self) -> int:
        return len(self.tests)


class ProjectTask(BaseTask, frozen=True, kw_only=True, tag="project"):
    """A scaffold of one framework, and the checks that it must pass."""

    kind: ClassVar[Literal["project"]] = "project"
    arm: str
    checks: list[Check]
    setup: list[str] = []
    """The shell commands that make the scaffold."""
    start: Files = {}
    """These files are laid over what the commands made."""
    hidden: Files = {}
    protect: list[str] = []
    defect: str = ""

    @property
    def deterministic(self) -> bool:
        """Without a ticket, no model has a part in it."""
        return not self.ticket

    @property
    def part_count(self) -> int:
        return len(self.checks)


Task = NeutralTask | NativeTask | ProjectTask
