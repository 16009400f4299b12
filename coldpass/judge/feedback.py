"""Text for the repair round. It enters a reply's key, so changing a word here makes users buy repairs again."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from coldpass.records.verdicts import Outcome
from coldpass.sandbox.policy import CALLS_IN_TOTAL, Limit, Limits

LONGEST = 2000
LONGEST_VALUE = 600

NO_CODE = "Your reply has no code block with the answer."
NO_CHANGE = "You changed no file."

_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_ADDRESS = re.compile(r"\b0x[0-9a-fA-F]{9,16}\b")


def missing_files(paths: Sequence[str]) -> str:
    return f"Your reply has no block for {', '.join(paths)}. Give every file its own block, marked with path=."


def over_limit(limit: Limit, limits: Limits) -> tuple[Outcome, str]:
    match limit:
        case "time":
            return "timeout", f"It did not finish within {limits.cpu_seconds} seconds."
        case "total_time":
            return "timeout", f"Its calls together did not finish within {CALLS_IN_TOTAL * limits.cpu_seconds} seconds."
        case "memory":
            return "memory", f"It needed more than {limits.memory_mb} MB of memory."
        case "output":
            return "output_limit", "It wrote more output than is allowed."
        case "processes":
            return "runtime_error", f"It started more than {limits.processes} processes."


def scrub(text: str, places: Mapping[str, str], noise: Sequence[str], longest: int) -> str:
    """Take out what differs between two folders, two machines or two runs."""
    text = _ESCAPES.sub("", text)
    for place, name in places.items():
        text = text.replace(place, name)
    text = _ADDRESS.sub("0x...", cap(text, 20 * LONGEST))
    for pattern in noise:
        text = re.sub(pattern, "", text, flags=re.MULTILINE)
    return cap(text.strip("\n").rstrip(), longest)


def cap(text: str, longest: int) -> str:
    """Keep both ends: compilers put the cause first, and tracebacks put it last."""
    return text if len(text) <= longest else f"{text[: longest * 2 // 3]} [...] {text[-longest // 3 :]}"


def show(value: Any, *, cut: bool = True) -> str:
    try:
        text = json.dumps(value, ensure_ascii=False)
    except RecursionError:
        return "a value that is nested too deep"
    return cap(text, LONGEST_VALUE) if cut else text
