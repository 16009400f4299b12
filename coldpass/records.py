"""The records that pass between the layers and last on disk."""

from typing import Any, Literal, Self, TypeVar

import msgspec

from coldpass.errors import Problem
from coldpass.hashing import hash_data

FORMAT = 1

T = TypeVar("T")

Files = dict[str, str]
"""Text by relative path."""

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


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """A field at its default is neither written nor hashed, so adding one changes no stored key or checksum."""


class Settings(Record, frozen=True, forbid_unknown_fields=True):
    """A record that users write, in which a misspelt key is an error."""


class Versioned(Record, frozen=True):
    format: int = FORMAT

    def refuse_newer(self, where: object) -> None:
        if self.format > FORMAT:
            raise Problem(f"{where} has format {self.format}, from a newer coldpass. Upgrade coldpass.")


def decode_stored(content: bytes | str, kind: type[T], where: object) -> T:
    """The format comes first: a newer file may have another shape, and is not damaged for that."""
    msgspec.json.decode(content, type=Versioned).refuse_newer(where)
    return msgspec.json.decode(content, type=kind)


class Checksummed(Record, frozen=True, kw_only=True):
    checksum: str = ""

    def checksummed(self) -> Self:
        return msgspec.structs.replace(self, checksum=hash_data(msgspec.structs.replace(self, checksum="")))

    @property
    def intact(self) -> bool:
        try:
            return self == self.checksummed()
        except TypeError:  # It holds what could never have been hashed.
            return False


class File(Record, frozen=True):
    """A file of a project. An empty folder is an empty file whose path ends in `/`."""

    text: str = ""
    data: bytes = b""
    """In place of `text`, for a file that is not UTF-8."""
    executable: bool = False


Tree = dict[str, File]
Changes = dict[str, File | None]
"""None for a file that is removed."""


# Tasks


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


# Replies


class Message(Record, frozen=True):
    role: Literal["system", "user", "assistant"]
    content: str


class Workspace(Record, frozen=True):
    """The project that an agent starts in."""

    scaffold: str
    """A hash of the set-up and of the framework: never of what they made, which may hold a random secret."""
    card: dict[str, str | None]
    """The cell's files."""
    after: str = ""
    """In the repair round, the checksum of the first reply."""


class Request(Record, frozen=True):
    """The parts of a reply's key: all that bears on what is drawn, and nothing about how it travels."""

    source: str
    """The endpoint, the command's hash, or the embedded model's revision or hash."""
    model: str
    settings: dict[str, Any]
    """Each sampling setting that is set."""
    messages: list[Message]
    attempt: int
    """1, or 2 for the repair round."""
    sample: int
    """From 0."""
    trial: int
    workspace: Workspace | None = None

    @property
    def key(self) -> str:
        return hash_data(self)


class Usage(Record, frozen=True):
    """Tokens as the provider reported them. None means not reported, never zero."""

    input: int | None = None
    """All prompt tokens, those read from and written to the cache included."""
    output: int | None = None
    """All generated tokens, reasoning included."""
    cache_read: int | None = None
    cache_write: int | None = None
    reasoning: int | None = None


Stop = Literal["end", "length", "refusal", "timeout", "output_limit"]
"""The last two stop an agent."""


class Reply(Checksummed, frozen=True, kw_only=True):
    format: int
    key: str
    request: Request
    text: str
    thinking: str = ""
    """Reasoning that the provider sent apart from the text."""
    stop: Stop
    stop_reason: str | None
    """The provider's own word for it."""
    model: str
    """The model that answered, as the provider named it."""
    date: str
    """UTC, ISO 8601, to the second."""
    usage: Usage
    raw_usage: dict[str, Any] | None
    cost_usd: float | None
    """What the reply cost when it was bought; None when that is not known."""
    scaffold: Tree = {}
    changes: Changes = {}
    """What an agent has made of the scaffold, over both attempts. Its transcript is `text`."""
    host: str | None = None
    """Who ran the model, where a router such as OpenRouter names it."""

    @property
    def intact(self) -> bool:
        return super().intact and self.key == self.request.key


# Verdicts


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


# Runs


class Draw(Record, frozen=True):
    """A line of `replies-N.jsonl`."""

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
    first: Attempt
    second: Attempt | None = None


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


class TaskFacts(Record, frozen=True):
    id: str
    question: str
    tier: str
    category: str
    bad_inputs: int = 0
    good_inputs: int = 0
    """Its vectors that must be rejected, and the others."""
    defect: str = ""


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

    @property
    def covered(self) -> list[TaskFacts]:
        return [*self.tasks, *(one.task for one in self.deterministic)]

    @property
    def partial(self) -> bool:
        return len(self.covered) < self.suite_size
