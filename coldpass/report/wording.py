"""A difference in words: which claim holds, by how much, and what would settle it."""

from coldpass.measures.schema import Difference, Direction, LargerStudy
from coldpass.report.text import bound, counted, dollars, points, points_span

_WORDS: dict[Direction | None, str] = {"better": "better", "worse": "worse", "not_shown": "not shown", None: "unknown"}


def word(direction: Direction | None) -> str:
    return _WORDS[direction]


def is_finding(difference: Difference) -> bool:
    """Say whether either verdict is a finding. One on tasks like these always holds on these tasks too."""
    return difference.on_these_tasks in ("better", "worse")


def scope(difference: Difference) -> str:
    """Say how far a finding reaches."""
    if difference.verdict == "not_shown":
        return "on these tasks, but not shown on tasks like these"
    return "on tasks like these"


def claim(difference: Difference, other: str = "") -> str:
    """Give the words that follow "is", for the strongest claim that holds."""
    than = f" than {other}" if other else ""
    if is_finding(difference):
        return f"{word(difference.on_these_tasks)}{than} {scope(difference)}"
    return f"not shown to be better or worse{than}"


def size(difference: Difference) -> str:
    """Give the difference with both its intervals."""
    parts = [f"{points_span(difference.low, difference.high)} on tasks like these"]
    if difference.these_low is not None and difference.these_high is not None:
        parts.insert(0, f"{points_span(difference.these_low, difference.these_high)} on these tasks")
    if difference.comparisons > 1:
        parts.append(f"allowing for {difference.comparisons:,} comparisons")
    return f"{points(difference.difference)} points ({'; '.join(parts)})"


def ruled_out(difference: Difference) -> str:
    """Give the largest effects that the data allow, for the first claim that is not shown. It is empty if both are."""
    if difference.verdict != "not_shown" or difference.way_forward is None:
        return ""
    where = "On tasks like these"
    low = difference.low
    high = difference.high
    if not is_finding(difference) and difference.these_low is not None and difference.these_high is not None:
        where = "On these tasks"
        low = difference.these_low
        high = difference.these_high
    effects = []
    if high < 1:
        effects.append(f"a gain of more than {bound(high).lstrip('+')} points")
    if low > -1:
        effects.append(f"a loss of more than {bound(-low).lstrip('+')} points")
    return f"{where}, the data rule out {' and '.join(effects) or 'nothing'}."


def way_forward(difference: Difference) -> str:
    """Say whether more samples or more tasks would settle it. It is empty where nothing is left to settle."""
    way = difference.way_forward
    if way is None:
        return ""
    options = []
    if way.more_samples:
        options.append(f"on these tasks takes n={way.more_samples.n:,} ({_price(way.more_samples)})")
    if way.more_tasks:
        options.append(f"on tasks like these takes {counted(way.more_tasks.tasks, 'task')} ({_price(way.more_tasks)})")
    if not options:
        return "Any difference is under 5 points."
    sentence = f"To show a difference of {way.target * 100:.0f} points {'; to show it '.join(options)}."
    if difference.copies:
        sentence += " More samples would add nothing, since a task's samples repeat one draw."
    return sentence


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def _price(study: LargerStudy) -> str:
    samples = counted(study.new_samples, "more sample")
    if not study.cost_usd:
        return samples
    return f"{samples}, about {dollars(study.cost_usd)}"
