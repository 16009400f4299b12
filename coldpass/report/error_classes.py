"""Name the kind of error that an attempt met."""

import re

from coldpass.records import Attempt, Sample

_MESSAGE = re.compile(r"^(?!\s)(?!\d+ +\|).*(?:error|exception|panic).*", re.IGNORECASE | re.MULTILINE)
_LOCATION = re.compile(r"^\S+?(?::\d+(?::\d+)?|\(\d+,\d+\)):?(?: -)? +")
_QUOTED = re.compile(r"""(?<!\w)(['"`]).*?\1""")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?\b")
_LONGEST = 160


def toolchain_class(attempt: Attempt, pattern: str | None) -> str | None:
    """None without an error from the toolchain, and for a cut-off or refused reply, whose error is not the cause."""
    judgement = attempt.judgement
    if judgement.outcome in ("pass", "truncated", "refused"):
        return None
    return next(iter(_classes(judgement.verdict.error, pattern)), None)


def is_stacked(sample: Sample, pattern: str | None) -> bool:
    """The repair got at least as far as the first attempt, is rid of its error, and fails on something else."""
    mended = toolchain_class(sample.first, pattern)
    if mended is None or sample.second is None:
        return False
    if sample.second.judgement.outcome in ("pass", "no_code", "missing_file", "truncated", "refused"):
        return False
    verdict = sample.second.judgement.verdict
    if sample.first.judgement.verdict.compiled and not verdict.compiled:
        return False
    errors = [verdict.error, *(result.message for result in verdict.results if result.outcome != "pass")]
    return not any(mended in _classes(error, pattern) for error in errors)


def _classes(error: str, pattern: str | None) -> list[str]:
    """The class of each error in the text, in order."""
    matches = re.finditer(pattern, error) if pattern else ()
    names = [next(filter(None, match.groups()), match[0]) for match in matches if match[0].strip()]
    if not names:
        names = [_normalise(line) for line in _MESSAGE.findall(error) or error.strip().splitlines()[:1]]
    return [" ".join(name.split())[:_LONGEST] for name in names]


def _normalise(line: str) -> str:
    """Drop what varies between two errors of one kind: the place, quoted names and numbers."""
    return _NUMBER.sub("N", _QUOTED.sub(r"\1…\1", _LOCATION.sub("", line[: 10 * _LONGEST])))
