"""What a run of a given size will be able to show, in words."""

from collections.abc import Iterator

from coldpass.measures.outlook import Outlook
from coldpass.measures.schema import LargerStudy
from coldpass.report.text import counted, dollars


def describe_outlook(outlook: Outlook) -> Iterator[str]:
    these = _reach(outlook.on_these_tasks)
    similar = _reach(outlook.on_similar_tasks)
    yield (
        f"With {counted(outlook.tasks, 'task')} and n={outlook.n}, {_subject(outlook)} can show "
        f"{these} on these tasks, and {similar} on tasks like these."
    )
    if outlook.copies:
        yield "At temperature zero a task's samples count as one, so more samples add nothing."
    for way in outlook.ways_forward:
        options = []
        if way.more_samples:
            options.append(f"on these tasks, n={way.more_samples.n:,}{_price(way.more_samples)}")
        if way.more_tasks:
            options.append(f"on tasks like these, {counted(way.more_tasks.tasks, 'task')}{_price(way.more_tasks)}")
        yield f"  To show {way.target * 100:.0f} points: {'; '.join(options)}"
    yield (
        "This assumes 95% intervals, 80% power, rates around 50% and, for tasks like these, "
        "that every task gains about as much."
    )


def _subject(outlook: Outlook) -> str:
    if outlook.primary:
        cell, other = outlook.primary
        return f"the primary comparison ({cell} against {other})"
    if outlook.comparisons > 1:
        return f"each of {outlook.comparisons:,} comparisons"
    return "a comparison with another such run"


def _reach(detectable: float | None) -> str:
    if detectable is None:
        return "no difference reliably"
    return f"a difference of about {detectable * 100:.0f} points"


def _price(study: LargerStudy) -> str:
    samples = counted(study.new_samples, "more sample")
    if not study.cost_usd:
        return f" ({samples})"
    return f" ({samples}, about {dollars(study.cost_usd)})"
