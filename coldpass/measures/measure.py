"""What counts as a pass: by which attempt, and after which kind of help."""

from typing import Literal, NamedTuple

from coldpass.records.runs import MOST_REPAIR_ROUNDS

Feedback = Literal["none", "error", "blind", "fix"]
_SUFFIXES: dict[Feedback, tuple[str, str]] = {
    "none": ("", ""),
    "error": ("e", "e"),
    "blind": ("_blind", "-blind"),
    "fix": ("_fix", "+fix"),
}
"""How each kind of help is written in a key, and in a label."""


class Measure(NamedTuple):
    attempt: int
    feedback: Feedback

    @property
    def key(self) -> str:
        """Its name in summary.json, such as `pass_at_2e`."""
        return f"pass_at_{self.attempt}{_SUFFIXES[self.feedback][0]}"

    @property
    def label(self) -> str:
        return f"pass@{self.attempt}{_SUFFIXES[self.feedback][1]}"


FIRST = Measure(1, "none")
FIXED = Measure(1, "fix")


def repair_measures(feedback: Feedback, rounds: int) -> list[Measure]:
    return [Measure(attempt, feedback) for attempt in range(2, rounds + 2)]


_ALL = [FIRST, *repair_measures("error", MOST_REPAIR_ROUNDS), *repair_measures("blind", MOST_REPAIR_ROUNDS), FIXED]
MEASURES = {measure.key: measure for measure in _ALL}
HEALED = "healed"
"""Two runs that share first replies are also compared on the share of their failures that one repair healed."""
LABELS = {measure.key: measure.label for measure in _ALL} | {HEALED: HEALED}
