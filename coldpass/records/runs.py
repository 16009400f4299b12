"""A run: what was measured, and each attempt with its verdict."""

from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from coldpass.records.base import Checksummed, Record, Settings
from coldpass.records.files import Files
from coldpass.records.replies import COMMAND_SOURCE, FILE_SOURCE, UNKNOWN_PROMPT_SOURCE, Reply
from coldpass.records.verdicts import Outcome, Verdict

MOST_REPAIR_ROUNDS = 9


class Draw(Record, frozen=True):
    """A line of `replies-1.jsonl`, or of `replies-2.jsonl`, which holds every round of repair."""

    task: str
    cell: str
    reply: Reply


class Fix(Record, frozen=True):
    candidate: Files
    verdict: Verdict


class Judgement(Checksummed, frozen=True):
    """A line of `verdicts-N.jsonl`, about the same line of `replies-N.jsonl`."""

    task: str
    cell: str
    reply_key: str
    outcome: Outcome
    """The verdict's, unless the reply was refused, was cut off and did not pass, or is that of a stopped agent."""
    candidate: Files
    verdict: Verdict
    fix: Fix | None = None
    """What the arm's fixer made of a failed first attempt."""


class Attempt(Record, frozen=True):
    reply: Reply
    judgement: Judgement


class Sample(Record, frozen=True):
    task: str
    cell: str
    index: int
    attempts: list[Attempt]
    """The first attempt, then one for each round of repair that it needed."""

    @property
    def first(self) -> Attempt:
        return self.attempts[0]

    @property
    def second(self) -> Attempt | None:
        return self.attempts[1] if len(self.attempts) > 1 else None


class Cell(Record, frozen=True):
    name: str
    arm: str
    variant: str | None
    """None for an arm without a card."""
    card: str
    card_hash: str
    left_out: dict[str, str] = {}
    """The chosen tasks that this cell's arm cannot take, with the reason."""
    without: str | None = None
    """In an ablation, the heading of the section that this cell's card lacks."""
    files: dict[str, str | None] = {}
    """What the card puts in an agent's project. None removes the scaffold's own file."""


class Checkout(Record, frozen=True):
    commit: str
    clean: bool


class ArmFacts(Record, frozen=True):
    language: str
    version: str
    fingerprint: str
    fixer: bool = False
    error_class: str | None = None
    """A pattern whose first group that matched in a verdict's `error`, or else its whole match, is the class."""
    config: dict[str, Any] = {}
    """The arm's config and those of the arms that it extends, by name. It is kept to be compared, never to be run."""
    files: dict[str, str] = {}
    """The hash of each file under arms/."""
    rejections: bool = False
    """It can tell a rejection on purpose from a crash."""
    constructs: dict[str, str] = {}
    """Patterns to count in candidates, by name."""
    checkout: Checkout | None = None
    """Where git tracks the framework that was judged with."""


class SuiteFacts(Record, frozen=True):
    name: str
    heldout: bool
    public: bool = False
    """Its tasks are on the web, so models have probably seen them in training."""


class TaskFacts(Record, frozen=True):
    id: str
    question: str
    tier: str
    category: str
    bad_inputs: int = 0
    good_inputs: int = 0
    """Its vectors that must be rejected, and the others."""
    defect: str = ""
    features: list[str] = []


class Deterministic(Record, frozen=True):
    """A project task without a ticket, judged."""

    task: TaskFacts
    arm: str
    verdict: Verdict


class Weights(Settings, frozen=True):
    compiles: float
    vectors: float

    def __post_init__(self) -> None:
        if not (min(self.compiles, self.vectors) >= 0 and abs(self.compiles + self.vectors - 1) < 1e-9):
            raise ValueError("the two weights must not be negative, and must add up to 1")


WEIGHTS = Weights(compiles=0.4, vectors=0.6)


class Run(Record, frozen=True):
    """`run.json`: what was measured, and with what."""

    format: int
    coldpass: str
    provider: str
    model: str
    settings: dict[str, Any]
    suite: str
    heldout: bool
    seal: str
    """One hash over the questions of the whole suite."""
    suite_size: int
    tasks: list[TaskFacts]
    cells: list[Cell]
    arms: dict[str, ArmFacts]
    n: int
    trial: int
    repair: Literal["error", "blind", "off"]
    sandbox: str
    """`landlock` or `off`."""
    source: str = ""
    """As in each request."""
    config: dict[str, Any] = {}
    """The `model` group and the chosen `card` variants, without this machine's paths."""
    failed_in: str | None = None
    """The tasks were chosen because they failed in this run."""
    untried: list[str] = []
    """Arms whose toolchain no reference has shown to work."""
    weights: Weights = WEIGHTS
    deterministic: list[Deterministic] = []
    not_run: dict[str, str] = {}
    """Chosen tasks that neither a cell nor a check took, with the reason."""
    repair_rounds: Annotated[int, Meta(ge=1, le=MOST_REPAIR_ROUNDS)] = 1
    suites: list[SuiteFacts] = []
    """`suite`, `heldout`, `seal` and `suite_size` describe them as a whole. If it is left out, it is that one suite."""

    def __post_init__(self) -> None:
        if not self.suites:
            force_setattr(self, "suites", [SuiteFacts(self.suite, self.heldout)])

    def locate(self, task: str) -> tuple[str, str]:
        """The task's suite, and its id there. In a run of several suites, a task goes by `SUITE/ID`."""
        if len(self.suites) == 1:
            return self.suites[0].name, task
        suite, _, name = task.partition("/")
        return suite, name

    @property
    def by_agent(self) -> bool:
        """Whether an agent gave the replies. No other command has a time limit among its sampling settings."""
        return self.source.startswith(COMMAND_SOURCE) and "timeout_seconds" in self.settings

    @property
    def supplied(self) -> bool:
        """Whether the user gave the replies in a file, so that coldpass saw no model write them."""
        return self.source in (FILE_SOURCE, UNKNOWN_PROMPT_SOURCE)

    @property
    def prompt_unknown(self) -> bool:
        return self.source == UNKNOWN_PROMPT_SOURCE

    @property
    def most_attempts(self) -> int:
        return 1 if self.repair == "off" else 1 + self.repair_rounds

    @property
    def covered(self) -> list[TaskFacts]:
        return [*self.tasks, *(one.task for one in self.deterministic)]

    @property
    def partial(self) -> bool:
        return len(self.covered) < self.suite_size
