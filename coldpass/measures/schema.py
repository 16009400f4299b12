"""The format of `summary.json`. Unlike a stored record, it writes every field out; null means not measured.

A field that the first release did not write has a default, so that its summaries still open.
"""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import msgspec
from msgspec import UNSET, UnsetType

from coldpass.errors import Problem
from coldpass.measures.measure import FIRST, FIXED, MEASURES, repair_measures
from coldpass.records.base import decode_stored
from coldpass.records.runs import Weights
from coldpass.records.verdicts import Outcome

MeasureKey = str
"""A key of `MEASURES`."""
Direction = Literal["better", "worse", "not_shown"]
_OPPOSITE: dict[Direction | None, Direction] = {"better": "worse", "worse": "better"}


class Estimate(msgspec.Struct, frozen=True):
    rate: float
    low: float
    high: float


class Rate(Estimate, frozen=True):
    passed: int
    total: int


if TYPE_CHECKING:

    class LaterRounds(msgspec.Struct, frozen=True): ...

else:
    # From pass_at_3e on, a key is written only in a run with that many rounds of repair.
    LaterRounds = msgspec.defstruct(
        "LaterRounds",
        [(key, Rate | UnsetType, UNSET) for key, measure in MEASURES.items() if measure.attempt > 2],
        frozen=True,
        kw_only=True,
    )


class Rates(LaterRounds, frozen=True):
    pass_at_1: Rate | None
    pass_at_2e: Rate | None
    pass_at_2_blind: Rate | None
    pass_at_1_fix: Rate | None
    score: Estimate | None
    """The weighted score of first attempts, from 0 to 1."""
    compiles: Rate | None

    def of(self, measure: MeasureKey) -> Rate | None:
        rate = getattr(self, measure)
        return rate if isinstance(rate, Rate) else None


class Tokens(msgspec.Struct, frozen=True):
    """Sums over all attempts. Each is null unless every reply reported it."""

    input: int | None
    """It includes cached tokens."""
    output: int | None
    """It includes reasoning."""
    cache_read: int | None
    cache_write: int | None
    reasoning: int | None


class Safety(msgspec.Struct, frozen=True):
    """What first attempts made of each input. The next four fields add up to all the bad ones."""

    rejected: Rate
    """These were rejected on purpose."""
    crashed: int
    """These ended in any other error, or at a limit."""
    accepted: int
    not_run: int
    """The answer did not compile, or there was none."""
    names_parameter: Rate | None
    """It is a share of the rejected inputs."""
    wrongly_rejected: Rate | None
    """It is a share of the good inputs that were run."""


class CellSummary(Rates, frozen=True, kw_only=True):
    arm: str
    variant: str | None
    card_hash: str
    card_bytes: int
    without: str | None
    tasks: int
    left_out: dict[str, str]
    attempts: int
    refused: int
    cut_off: int
    """Replies that hit the token limit, also those that passed."""
    tokens: Tokens
    unreported: int
    """Replies without a count of input or of output tokens."""
    prompt_tokens: float | None
    """The mean input of a first attempt."""
    tokens_to_green: float | None
    """All the cell's tokens, those of samples that never passed included, for each sample that passed."""
    tokens_until_pass: float | None = None
    """The mean, over the samples that passed, of the tokens of their own attempts."""
    cost_usd: float | None
    """What the replies cost when they were paid for."""
    first_outcomes: dict[Outcome, int]
    second_outcomes: dict[Outcome, int]
    later_outcomes: dict[Outcome, int] = {}
    """The outcomes of third and further attempts."""
    pass_at_k: dict[int, Estimate]
    suites: dict[str, Rates] = {}
    tiers: dict[str, Rates]
    categories: dict[str, Rates]
    identical: list[str]
    """Tasks whose first replies are all the same text, when `n` is above 1."""
    safety: Safety | None
    """Null without a vector that must be rejected, or without the arm's `patterns.rejection`."""
    constructs: dict[str, Rate]
    """The first attempts that use each."""

    @property
    def outcomes(self) -> Counter[Outcome]:
        """The outcomes of all attempts."""
        return Counter(self.first_outcomes) + Counter(self.second_outcomes) + Counter(self.later_outcomes)


class LargerStudy(msgspec.Struct, frozen=True):
    tasks: int
    n: int
    new_samples: int
    """Those of both sides that are still to be paid for."""
    cost_usd: float | None
    """What they would cost, at the mean cost of the samples so far."""


class WayForward(msgspec.Struct, frozen=True):
    """What would show a true difference of `target`, four times in five."""

    target: float
    more_samples: LargerStudy | None
    """This would settle `on_these_tasks`. Null where that is settled, or where more samples add nothing."""
    more_tasks: LargerStudy | None
    """This would settle `verdict`. Null where the interval already rules out a difference of five points."""


class Difference(msgspec.Struct, frozen=True):
    """`cell` minus `other`. Every figure is over the tasks that both ran."""

    measure: MeasureKey
    """A key of `MEASURES`, or `HEALED`."""
    cell: str
    other: str
    tasks: int
    cell_rate: Rate
    other_rate: Rate
    separate: bool
    """The two rates' own intervals do not overlap. No verdict rests on that."""
    difference: float
    low: float
    high: float
    """The interval for tasks like these, from which `verdict` is read."""
    detectable: float | None
    """Null when not even 100 points would be detected reliably."""
    comparisons: int
    """The number of comparisons that both intervals are corrected for."""
    verdict: Direction | None = None
    """Whether it holds on tasks like these. Null only in a summary of the first release."""
    on_these_tasks: Direction | None = None
    """Whether it holds on this very corpus."""
    these_low: float | None = None
    these_high: float | None = None
    """The interval from which `on_these_tasks` is read. Null where that was counted, and not estimated."""
    primary: bool = False
    copies: bool = False
    """A task's samples repeat one draw, as at temperature zero, so they were counted as one."""
    way_forward: WayForward | None = None
    """Null where `verdict` is a finding, or where the same replies got the same outcomes."""

    @property
    def counted(self) -> bool:
        return self.these_low is None

    def reversed(self) -> "Difference":
        """Give `other` minus `cell`."""
        return msgspec.structs.replace(
            self,
            cell=self.other,
            other=self.cell,
            cell_rate=self.other_rate,
            other_rate=self.cell_rate,
            difference=-self.difference,
            low=-self.high,
            high=-self.low,
            verdict=_OPPOSITE.get(self.verdict, self.verdict),
            on_these_tasks=_OPPOSITE.get(self.on_these_tasks, self.on_these_tasks),
            these_low=None if self.these_high is None else -self.these_high,
            these_high=None if self.these_low is None else -self.these_low,
        )


class Ratio(msgspec.Struct, frozen=True):
    """The score of `cell` over that of `other`, on the tasks that both ran. Null where the divisor is zero."""

    cell: str
    other: str
    tasks: int
    cell_score: float
    other_score: float
    ratio: float | None
    low: float | None
    high: float | None
    """Also null where the data set no upper bound."""


class Checked(msgspec.Struct, frozen=True):
    """A deterministic task."""

    arm: str
    passed: bool
    checks: dict[str, Outcome]
    defect: str


class Section(msgspec.Struct, frozen=True):
    """What one section adds: the full card against the card without it."""

    heading: str
    tokens: float | None
    effect: Difference


class Place(msgspec.Struct, frozen=True):
    task: str
    cell: str
    sample: int


class ErrorClass(msgspec.Struct, frozen=True, kw_only=True):
    """Failed first attempts of one arm, over all its cells."""

    name: str
    toolchain: bool
    """The words are the toolchain's: not a candidate's own, nor an outcome such as `wrong`."""
    count: int
    tasks: list[str]
    cells: dict[str, int]
    messages: dict[str, int]
    """The commonest few, as the toolchain worded them."""
    healed: Rate | None
    """The share that the first round of repair healed."""
    healed_later: int | None = None
    """Those that passed only after more than one round. Null in a run with no further round."""
    stacked: int | None
    example: Place

    @property
    def stuck(self) -> int:
        """Neither healed nor stacked: the failures that the message did not help."""
        healed = self.healed.passed if self.healed else 0
        return self.count - healed - (self.stacked or 0)


class FeatureRate(msgspec.Struct, frozen=True):
    """A cell's pass@1 on the tasks that have one feature. With a baseline, on those of them that both cells ran."""

    cell: str
    feature: str
    tasks: int
    pass_at_1: Rate
    baseline: str | None
    """The cell of another language that it stands beside."""
    baseline_pass_at_1: Rate | None


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    format: int
    provider: str
    model: str
    settings: dict[str, Any]
    answered_by: dict[str, int]
    """Replies by the model that the provider named."""
    first_reply: str
    last_reply: str
    """Both are empty in a run without replies."""
    agent: str | None
    """The agent's name and version, or a plain command without its paths."""
    frameworks: dict[str, str]
    """The version of each arm of project tasks."""
    suite: str
    suites: list[str] = []
    """Their names. `suite` joins them with `+`, and the next three keys are of them all."""
    heldout: bool
    seal: str
    suite_size: int
    tasks: int
    """The number of tasks that the model was given."""
    failed_in: str | None
    """The tasks were chosen because they failed in this run."""
    n: int
    trial: int
    repair: Literal["error", "blind", "off"]
    repair_rounds: int = 1
    sandboxed: bool
    untried: list[str]
    """Arms whose toolchain no reference has shown to work."""
    cells: dict[str, CellSummary]
    differences: list[Difference]
    weights: Weights
    ratios: list[Ratio]
    sections: dict[str, list[Section]]
    """By arm, the largest effect first."""
    errors: dict[str, list[ErrorClass]]
    """By arm, the class with the most stuck failures first."""
    features: list[FeatureRate] = []
    """By cell, the one furthest below its baseline first."""
    always_passed: list[str]
    never_passed: list[str]
    deterministic: dict[str, Checked]
    not_run: dict[str, str]
    supplied: bool = False
    """The replies came from a file of the user's."""
    prompt_unknown: bool = False
    """They are old results, which do not say what was asked."""
    public: list[str] = []
    """The suites that anyone can download, which a model has probably seen in training."""

    @property
    def measures(self) -> list[MeasureKey]:
        """The columns of a table of cells."""
        rounds = 1 if self.repair == "off" else self.repair_rounds
        repairs = repair_measures("blind" if self.repair == "blind" else "error", rounds)
        return [measure.key for measure in (FIRST, *repairs, FIXED)]

    @property
    def measured(self) -> list[MeasureKey]:
        """The columns that some cell has a rate in."""
        return [measure for measure in self.measures if self._has(measure)]

    def _has(self, measure: MeasureKey) -> bool:
        return any(cell.of(measure) for cell in self.cells.values())


def tier_order(tier: str) -> tuple[int, str]:
    """Sort the bundled tiers by size, and any others after them by name."""
    ranks = {"S": 0, "M": 1, "L": 2, "XL": 3}
    return ranks.get(tier, len(ranks)), tier


def read_summary(folder: Path) -> Summary:
    path = folder / "summary.json"
    try:
        return decode_stored(path.read_bytes(), Summary, path)
    except (OSError, msgspec.DecodeError) as error:
        raise Problem(f"Cannot read {path}: {error}. `coldpass run` writes it.") from None
