"""Figures as words, and foreign text made harmless."""

import math
import re
from collections.abc import Sequence

from coldpass.measures.schema import Estimate, Ratio

ABSENT = "—"
MINUS = "\N{MINUS SIGN}"
DASH = "\N{EN DASH}"
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    """Spell out what would steer a terminal or reorder a line. Tabs and line ends stay."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\n").replace("\t", "\\t")


def percent(rate: float) -> str:
    return f"{_off_the_ends(rate):.1%}"


def span(estimate: Estimate) -> str:
    return f"{estimate.low * 100:.1f}{DASH}{estimate.high * 100:.1f}"


def fraction(score: float) -> str:
    return f"{_off_the_ends(score):.3f}"


def _off_the_ends(share: float) -> float:
    """Keep a share from being rounded to none or all."""
    if 0 < share < 1:
        return min(max(share, 0.001), 0.999)
    return share


def fraction_span(score: Estimate) -> str:
    return f"{score.low:.3f}{DASH}{score.high:.3f}"


def times(ratio: Ratio) -> tuple[str, str]:
    """Give a ratio and its interval."""
    if ratio.ratio is None:
        return "undefined", f"{ratio.other} scores 0"
    reach = " or more" if ratio.high is None else f"{DASH}{ratio.high:.2f}"
    return f"{ratio.ratio:.2f}\N{MULTIPLICATION SIGN}", f"{ratio.low:.2f}{reach}"


def points(difference: float) -> str:
    if not round(difference * 100, 1):
        return "0.0"
    return f"{difference * 100:+.1f}".replace("-", MINUS)


def bound(end: float) -> str:
    """Give an interval's end in points. It is never rounded to zero, since its sign decides a verdict."""
    if 0 < abs(end) < 0.001:
        return points(math.copysign(0.001, end))
    return points(end)


def points_span(low: float, high: float) -> str:
    return f"{bound(low)} to {bound(high)}"


def number(value: float | None) -> str:
    return ABSENT if value is None else f"{value:,.0f}"


def dollars(value: float | None) -> str:
    if value is None:
        return ABSENT
    if 0 < value < 0.0001:
        return "<$0.0001"
    return f"${value:,.4f}" if 0 < value < 1 else f"${value:,.2f}"


def counted(count: int, noun: str, plural: str = "") -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {plural or noun + 's'}"


def listed(names: Sequence[str], most: int = 6) -> str:
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1:,} more"]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} and {names[-1]}"
