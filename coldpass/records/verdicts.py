"""What the judge makes of a candidate."""

from typing import Literal

from coldpass.records.base import (
    Record,
)

Outcome = Literal[
    "pass",
    "wrong",
    "compile_error",
    "runtime_error",
    "timeout",
    "memory",
    "output_limit",
    "no_code",
    "missing_file",
    "truncated",
    "refused",
    "toolchain_error",
]


class Result(Record, frozen=True):
    """What became of one vector, one file's hidden tests, or one check."""

    outcome: Outcome
    message: str = ""
    """The error that the call raised, also where it had to, or the value that it should not have returned."""
    raised: bool = False
    """The call ended in the language's own error: not in a value, an exit or a limit."""
    bad_input: bool = False
    """The vector must be rejected."""
    on_purpose: bool = False
    """The error is one that the arm's `patterns.rejection` knows: a contract or a guard."""
    names_parameter: bool = False
    """So it is, and its message holds the name of a parameter."""
    check: str = ""
    seconds: float | None = None
    """What the check took when it was first judged."""


class Verdict(Record, frozen=True):
    outcome: Outcome
    """That of the first result that is no pass."""
    compiled: bool
    feedback: str = ""
    """What the repair round shows."""
    error: str = ""
    """The toolchain's own text within the feedback; empty for a wrong value or a limit."""
    results: list[Result] = []
    """One for each vector, test file or check; none when nothing ran."""

    @property
    def failed_check(self) -> str:
        """The first check of a project task that failed, if one did."""
        return next((result.check for result in self.results if result.outcome != "pass"), "")
