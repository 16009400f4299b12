"""Name the kind of error that an attempt met."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from coldpass.records.files import Files
from coldpass.records.runs import Attempt, Sample

_MESSAGE = re.compile(r"^(?!\s)(?!\d+ +\|).*(?:error|exception|panic).*", re.IGNORECASE | re.MULTILINE)
_LOCATION = re.compile(r"^\S+?(?::\d+(?::\d+)?|\(\d+,\d+\)):?(?: -)? +")
_QUOTED = re.compile(r"""(?P<keyword>keyword )?(?<!\w)(?P<quote>['"`]).*?(?P=quote)""")
_ALTERNATIVES = re.compile(r"""(['"`]…['"`])(?:(?:,|,? or) \1)+""")
_EXPECTED = re.compile(r"[,;:]? expect(?:ed|ing)\b.*")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?\b")
_HINT = re.compile(r"[,.;]? did you mean.*", re.IGNORECASE)
_LONGEST = 160
_COMPARED_START = 11


class Error(NamedTuple):
    name: str
    """The name of its class."""
    message: str
    """The line that the class comes from, without its place in the file."""
    own: bool = False
    """The candidate raised it, in words of its own."""


def first_error(attempt: Attempt, pattern: str | None) -> Error | None:
    """Give None without an error, or where the cause is a cut-off, a refusal, an agent's limit or a toolchain's bug."""
    judgement = attempt.judgement
    if judgement.outcome in ("pass", "toolchain_error") or judgement.outcome != judgement.verdict.outcome:
        return None
    error = next(_errors(judgement.verdict.error, pattern), None)
    if error and judgement.outcome == "runtime_error":
        return error._replace(own=_is_written_in(judgement.candidate, error.message))
    return error


def is_stacked(sample: Sample, pattern: str | None) -> bool:
    """Say whether the repair got at least as far as the first attempt, is rid of its error, and fails on another."""
    old_error = first_error(sample.first, pattern)
    if old_error is None or sample.second is None:
        return False
    if sample.second.judgement.outcome in ("pass", "no_code", "missing_file", "truncated", "refused"):
        return False
    verdict = sample.second.judgement.verdict
    if sample.first.judgement.verdict.compiled and not verdict.compiled:
        return False
    messages = [result.message for result in verdict.results if result.outcome != "pass"]
    for text in (verdict.error, *messages):
        if any(error.name == old_error.name for error in _errors(text, pattern)):
            return False
    return True


def _is_written_in(candidate: Files, message: str) -> bool:
    """Say whether what follows some colon in the message is a string in the candidate."""
    for colon in re.finditer(": ", message):
        ending = message[colon.end() :]
        for quote in "'\"`":
            # Only the start of the string is compared, since the rest is often filled in.
            literal = f"{quote}{ending}{quote}"[:_COMPARED_START]
            if any(literal in code for code in candidate.values()):
                return True
    return False


def _errors(text: str, pattern: str | None) -> Iterator[Error]:
    """Yield each error in the text, in order."""
    matches = []
    if pattern:
        matches = [match for match in re.finditer(pattern, text) if match[0].strip()]
    for match in matches:
        line_start = text.rfind("\n", 0, match.start() + 1) + 1
        line = text[line_start:].partition("\n")[0]
        name = next(filter(None, match.groups()), match[0])
        yield Error(_short(name), _short(_LOCATION.sub("", line)))
    if matches:
        return
    lines = _MESSAGE.findall(text) or text.strip().splitlines()[:1]
    for line in lines:
        message = _LOCATION.sub("", line)
        yield Error(_short(_normalise(message)), _short(message))


def _normalise(message: str) -> str:
    """Drop what varies between two errors of one kind: a suggested spelling, a parser's choices, names and numbers."""
    message = _HINT.sub("", message)
    if "unexpected" in message.lower():
        message = _EXPECTED.sub("", message)
    message = _QUOTED.sub(_without_name, message)
    message = _ALTERNATIVES.sub(r"\1", message)
    return _NUMBER.sub("N", message)


def _without_name(quoted: re.Match[str]) -> str:
    """A keyword stays, since it says which feature the model reached for."""
    if quoted["keyword"]:
        return quoted[0]
    return f"{quoted['quote']}…{quoted['quote']}"


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST else f"{line[:_LONGEST]}…"
