"""A task, as the judge and the prompts see it."""

from typing import Any, Literal

from coldpass.records.base import Record, Settings
from coldpass.records.files import Files


class Function(Settings, frozen=True):
    name: str
    returns: str
    params: dict[str, str] = {}
    module: str = "solution"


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


class Task(Record, frozen=True):
    id: str
    question: str
    """The seal's hash of all that the task asks: everything but its references."""
    kind: Literal["neutral", "native", "project"]
    tier: str
    category: str
    ticket: str
    aliases: list[str] = []
    """Further ids that `coldpass judge` accepts."""
    prompt: str = ""
    """The code that a `completion` follows."""
    functions: list[Function] = []
    records: dict[str, dict[str, str]] = {}
    vectors: list[Vector] = []
    """Those of earlier modules first."""
    tolerance: float = 1e-6
    arm: str = ""
    """The one arm of a native or a project task."""
    defines: list[str] = []
    """Functions by which the answer to a native task is told from other code in a reply."""
    tests: Files = {}
    """A native task's hidden tests, by the file that they are appended to, modules first."""
    signatures: bool = True
    """False: the ticket is sent verbatim, and the answer spells a function's name as it likes."""
    setup: list[str] = []
    """The shell commands that make a project task's scaffold."""
    start: Files = {}
    """Laid over what they made."""
    hidden: Files = {}
    protect: list[str] = []
    checks: list[Check] = []
    defect: str = ""

    @property
    def deterministic(self) -> bool:
        return self.kind == "project" and not self.ticket

    @property
    def modules(self) -> list[str]:
        return list(dict.fromkeys(function.module for function in self.functions))
