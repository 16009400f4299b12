"""What the model is asked. Every word enters a reply's key, so changing one makes users pay for their drafts again."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from coldpass.corpus.files import FEATURES, Feature, Tier
from coldpass.errors import Problem
from coldpass.records.replies import Message

SOLVER = "You write Python. You are trying out a new task, to see whether its description says enough."
"""Unlike any card. Otherwise a run would reuse this reply, which was kept only because it passed."""

_WRITER = """You write tasks for a benchmark of everyday programming. Other models will solve each task in many \
languages, from its ticket and its signatures alone, and hidden calls will judge them.

A good task is practical work in a concrete setting: no puzzle, and no well-known exercise. Its ticket names no \
language and settles every case that a call tries, such as empty input, ties, order and rounding. It shows at most one \
example, and that is none of the calls. Text is ASCII, and no result depends on the order of a map. To refuse bad \
input, the ticket says "Reject ...", and the solution raises ValueError.

Types are bool, int, float, str, list[T], tuple[A, B], map[T] (its keys are text), T? (optional), and the records that \
you declare. In Python a record is a dict. No record may hold itself.

Reply with these files and nothing else, each under a line like those below.

=== task.yaml ===
category: billing
records:
  Invoice:
    cents: int
    days_late: int
functions:
  - name: late_fee
    params:
      invoice: Invoice
      waived: bool
    returns: int
=== ticket.md ===
# A short title

The task, in plain prose.
=== vectors.json ===
[{"args": [{"cents": 10000, "days_late": 3}, false]}]
=== solution.py ===
A right solution in Python, with only the standard library.

Give 12 to 25 calls in vectors.json, without their results. They must try every rule, and both sides of every \
boundary. With several functions, each call names its own, as in {"call": "late_fee", "args": [...]}."""

_SIZES = {
    "S": "one small function, of 5 to 20 lines",
    "M": "one function with several rules that interact, of 20 to 50 lines",
    "L": "two or three modules, of 50 to 120 lines in all. Give each function a `module` in task.yaml, and reply "
    "with MODULE.py for each in place of solution.py. A module may import those before it",
    "XL": "one function with its helpers, of 150 to 500 lines. Give at least 60 calls",
}
_SETTINGS = """a shop, a warehouse, a restaurant, a railway, a library, a school, a sports club, a clinic, a farm,
a bank, a hotel, a newsroom, a text editor, a build server, a network, a database, a board game, a music player,
a calendar, a chat service, a laboratory, a workshop, a post office, a theatre, a weather station, a museum"""


class Brief(NamedTuple):
    number: int
    """From 0."""
    suite: str
    tier: str
    topic: str
    feature: str

    @property
    def name(self) -> str:
        return f"draft-{self.number + 1}"

    def messages(self) -> list[Message]:
        lines = [f"Write task {self.number + 1} of the suite {self.suite}.", f"Size: {_SIZES[self.tier]}."]
        if self.topic:
            lines.append(f"Topic: {self.topic}")
        if self.feature:
            meaning = f" ({FEATURES[self.feature]})" if self.feature in FEATURES else ""
            lines.append(f"Any solution must need this feature of a language: {self.feature}{meaning}.")
        setting = random.Random(f"{self.suite} {self.number}").choice(_SETTINGS.split(",")).strip()
        lines.append(f"So that it differs from the suite's other tasks, set it in or around {setting}, if that fits.")
        return [Message("system", _WRITER), Message("user", "\n".join(lines))]


def briefs(suite: str, count: int, tiers: Sequence[str], topics: Sequence[str], features: Sequence[str]) -> list[Brief]:
    """Every topic, feature and tier takes its turn. A larger count begins with the same briefs."""
    try:
        msgspec.convert([tiers, features], tuple[list[Tier], list[Feature]])
    except msgspec.ValidationError:
        raise Problem(
            "A tier is S, M, L or XL, and a feature is a few small words, such as pattern-matching."
        ) from None
    if not topics and not features:
        features = [feature for feature in FEATURES if feature != "modules"]
    made = []
    for number in range(count):
        topic = _in_turn(topics, number, "topic") if topics else ""
        feature = _in_turn(features, number, "feature") if features else ""
        tier = _in_turn(tiers, number, "tier")
        made.append(Brief(number, suite, tier, topic, feature))
    return made


def _in_turn(choices: Sequence[str], number: int, seed: str) -> str:
    """Each round takes all choices in an order of its own, so that no topic is tied to one feature or tier."""
    round_number, position = divmod(number, len(choices))
    return random.Random(f"{seed} {round_number}").sample(choices, len(choices))[position]
