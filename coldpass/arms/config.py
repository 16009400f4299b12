"""`conf/arm/<arm>.yaml`. docs/arm-reference.md describes each key."""

import re
from typing import Annotated, Literal, get_args

from msgspec import Meta

from coldpass.arms.derived.syntax import Syntax
from coldpass.arms.toolchain_config import Command, ProjectConfig, ToolchainConfig
from coldpass.corpus.types import Kind
from coldpass.records.base import Settings
from coldpass.sandbox.policy import Limits

Case = Literal["snake", "lower", "camel", "pascal", "kebab"]


def _check_patterns(*patterns: str | None) -> None:
    for pattern in patterns:
        try:
            re.compile(pattern or "")
        except re.error as error:
            raise ValueError(f"`{pattern}` is not a valid regular expression: {error}") from None


class CardConfig(Settings, frozen=True):
    core: list[str] = []
    source: str | Command | None = None
    file: Annotated[str, Meta(pattern=r"^(?!.*\.\./)[\w.][\w./-]*$")] = "AGENTS.md"
    """Where an agent finds the card."""


class Tests(Settings, frozen=True):
    command: Command
    proof: str
    build: list[Command] = []
    before: str = ""
    after: str = ""
    stdout: bool = True
    """Whether standard output is part of the feedback, as standard error always is."""
    chmod: bool = False

    def __post_init__(self) -> None:
        _check_patterns(self.proof)
        if re.search(self.proof, ""):
            raise ValueError("`proof` matches when nothing was printed, so it proves nothing")


class Patterns(Settings, frozen=True):
    memory: str | None = None
    trap: str | None = None
    compile_error: str | None = None
    runtime_error: str | None = None
    noise: list[str] = []
    error_class: str | None = None
    rejection: str | None = None
    parameter: str | None = None
    broken: str | None = None
    """An error which shows that the code is broken or unfinished, and so is no rejection."""
    toolchain_error: str | None = None
    """How the toolchain's own faults look: a crash, an internal error, code that its back end refuses."""

    def __post_init__(self) -> None:
        _check_patterns(self.rejection, self.parameter, self.broken, self.toolchain_error)
        _check_patterns(self.memory, self.trap, self.compile_error, self.runtime_error, self.error_class, *self.noise)


class ArmConfig(Settings, frozen=True):
    language: str
    extension: str = ""
    extends: str | None = None
    tags: list[str] = []
    defines: str | None = None
    names: Case | None = None
    reserved: list[str] = []
    """Names, in the arm's case, that no function can bear. A task's function of such a name gets a `_` after it."""
    types: dict[Kind, str] = {}
    lacks: list[str] = []
    integers: Annotated[list[int], Meta(min_length=2, max_length=2)] | None = None
    """The lowest and the highest."""
    syntax: Syntax | None = None
    rejects: str = "raise an error"
    card: CardConfig = CardConfig()
    toolchain: ToolchainConfig = ToolchainConfig()
    env: dict[str, str | int] = {}
    warm: list[str] = []
    driver: dict[str, str] = {}
    """Jinja templates in `arms/<arm>/`, by the name that each is given beside the candidate."""
    build: list[Command] = []
    run: Command | None = None
    test: Tests | None = None
    fixer: list[Command] = []
    project: ProjectConfig | None = None
    patterns: Patterns = Patterns()
    constructs: dict[str, str] = {}
    limits: Limits = Limits()
    build_limits: Limits = Limits(cpu_seconds=60, memory_mb=4096, disk_mb=512)

    def __post_init__(self) -> None:
        _check_patterns(self.defines, *self.constructs.values())
        if self.project:
            if self.run or self.test or self.extends or self.fixer:
                raise ValueError("an arm with `project` has no `run`, `test`, `extends` or `fixer`")
            return
        # A word with a capital is a record's name, which only a task can declare.
        if unknown := {*re.findall(r"\b[a-z]\w*", " ".join(self.lacks))}.difference(get_args(Kind)):
            raise ValueError(f"`lacks` names `{unknown.pop()}`, which is none of {', '.join(get_args(Kind))}")
        if not (self.run or self.test or self.extends):
            raise ValueError(
                "it does not yet say how code is judged. Fill in `run` (with `syntax` or a driver), `test` or `extends`"
            )
        if self.syntax and (self.driver or not self.run):
            raise ValueError("an arm with `syntax` has `run`, and no `driver`")
        if self.integers and not self.integers[0] < 0 < self.integers[1]:
            raise ValueError("`integers` gives the lowest and then the highest, such as [-2147483648, 2147483647]")
        if self.extends and (self.run or self.driver or not self.build):
            raise ValueError("an arm that extends another has a `build` step, and no `run` or `driver`")
        if not re.fullmatch(r"\.?\w[\w.]*", self.extension):
            raise ValueError(f"`extension` must be a file's extension, not `{self.extension}`")
