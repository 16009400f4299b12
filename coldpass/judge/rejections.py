"""Tell an error that was raised on purpose from a crash, and whether its message names a parameter."""

import re

from coldpass.arms.arm import Arm
from coldpass.judge.arm_sandbox import matches
from coldpass.judge.feedback import LONGEST, cap
from coldpass.judge.job import Job

_ARTICLE = re.compile(r"(?i)\ba (?!must|should|can|may|needs|(?:is|has|and|or|was)\b)(?=[a-z])")
"""In `a positive number`, `a` is no parameter."""
_PARENTHESES = re.compile(r"\(([^()]*(?:\([^()]*\)[^()]*)*)\)")


def shows_broken_code(arm: Arm, error: str) -> bool:
    """An undefined name or a stub raises an error whatever the input is, so it rejects nothing."""
    error = cap(error, 20 * LONGEST)
    return any(matches(layer.config.patterns.broken, error) for layer in arm.chain)


def rejection(arm: Arm, error: str) -> str | None:
    """The message, if the error is a contract's or a guard's."""
    patterns = [layer.config.patterns.rejection for layer in arm.chain if layer.config.patterns.rejection]
    if not patterns:
        return None
    match = re.search(patterns[0], cap(error, 20 * LONGEST), re.MULTILINE)
    if match is None:
        return None
    if not match.re.groups:
        return match[0]
    return next(filter(None, match.groups()), "")


def names_parameter(job: Job, call: str, message: str) -> bool:
    """Any of them: a vector does not say which one is at fault."""
    message = _ARTICLE.sub("", message)
    return any(re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", message) for name in _parameters(job, call))


def _parameters(job: Job, call: str) -> list[str]:
    """As the candidate has named them, or else as the task does."""
    arm = job.arm
    function = job.neutral.function(call)
    code = job.files[arm.file_name(function.module)]
    pattern = arm.config.patterns.parameter
    definition = arm.definition(arm.function_name(job.neutral, call), code)
    if not pattern or not definition:
        return list(function.params)
    parentheses = _PARENTHESES.search(code, definition.start(), definition.start() + LONGEST)
    if not parentheses:
        return []
    names = []
    for part in parentheses[1].split(","):
        if match := re.search(pattern, part.strip()):
            names.append(match[1] if match.re.groups else match[0])
    return [name for name in names if name]
