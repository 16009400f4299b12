"""Name the kind of error that an attempt met."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from coldpass.records.runs import Attempt, Sample

_MESSAGE = re.compile(r"^(?!\s)(?!\d+ +\|).*(?:error|exception|panic).*", re.IGNORECASE | re.MULTILINE)
_LOCATION = re.compile(r"^\S+?(?::\d+(?::\d+)?|\(\d+,\d+\)):?(?: -)? +")
_QUOTED = re.compile(r"""(?<!\w)(['"`]).*?\1""")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?\b")
_HINT = re.compile(r"[,.;]? did you mean.*", re.IGNORECASE)
_LONGEST = 160
_TELLING = 11


class Error(NamedTuple):
    name: str
    """Of its class."""
    message: str
    """The line that the class comes from, without its place in the file."""
    own: bool = False
    """The candidate raised it, in words of its own."""


def first_error(attempt: Attempt, pattern: str | None) -> Error | None:
    """None without an error, or where a cut-off, a refusal, an agent's limit or a toolchain's bug is the cause."""
    judgement = attempt.judgement
    if judgement.outcome in ("pass", "toolchain_error") or judgement.outcome != judgement.verdict.outcome:
        return None
    error = next(_errors(judgement.verdict.error, pattern), None)
    if error and judgement.outcome == "runtime_error":
        endings = [error.message[match.end() :] for match in re.finditer(": ", error.message)]
        # Only the start of the string is compared, since the rest is often filled in.
        literals = [f"{quote}{ending}{quote}"[:_TELLING] for ending in endings for quote in "'\"`"]
        return error._replace(own=any(text in code for text in literals for code in judgement.candidate.values()))
    return error


def is_stacked(sample: Sample, pattern: str | None) -> bool:
    """The repair got at least as far as the first attempt, is rid of its error, and fails on something else."""
    mended = first_error(sample.first, pattern)
    if mended is None or sample.second is None:
        return False
    if sample.second.judgement.outcome in ("pass", "no_code", "missing_file", "truncated", "refused"):
        return False
    verdict = sample.second.judgement.verdict
    if sample.first.judgement.verdict.compiled and not verdict.compiled:
        return False
    texts = [verdict.error, *(result.message for result in verdict.results if result.outcome != "pass")]
    return all(error.name != mended.name for text in texts for error in _errors(text, pattern))


def _errors(text: str, pattern: str | None) -> Iterator[Error]:
    """Each error in the text, in order."""
    matches = [match for match in re.finditer(pattern, text) if match[0].strip()] if pattern else []
    for match in matches:
        line = text[text.rfind("\n", 0, match.start() + 1) + 1 :].partition("\n")[0]
        yield Error(_short(next(filter(None, match.groups()), match[0])), _short(_LOCATION.sub("", line)))
    if not matches:
        for line in _MESSAGE.findall(text) or text.strip().splitlines()[:1]:
            message = _LOCATION.sub("", line)
            yield Error(_short(_normalise(message)), _short(message))


def _normalise(message: str) -> str:
    """Drop what varies between two errors of one kind: a suggested spelling, quoted names and numbers."""
    return _NUMBER.sub("N", _QUOTED.sub(r"\1…\1", _HINT.sub("", message)))


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST else f"{line[:_LONGEST]}…"
