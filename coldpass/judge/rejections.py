"""Tell an error that was raised on purpose from a crash, and whether its message names a parameter."""

import re

from coldpass.arms.arm import Arm
from coldpass.judge.arm_sandbox import matches
from coldpass.judge.feedback import LONGEST, cap
from coldpass.judge.job import Job

_ARTICLE = re.compile(r"(?i)\ba (?!must|should|can|may|needs|(?:is|has|and|or|was)\b)(?=[a-z])")
"""In `a positive number`, `a` is no parameter."""


def shows_broken_code(arm: Arm, error: str) -> bool:
    """An undefined name or a stub raises an error whatever the input is, so it rejects nothing."""
    error = cap(error, 20 * LONGEST)
    return any(matches(layer.config.patterns.broken, error) for layer in arm.chain)


def rejection(arm: Arm, error: str) -> str | None:
    """The message, if the error is a contract's or a guard's."""
    pattern = next((layer.config.patterns.rejection for layer in arm.chain if layer.config.patterns.rejection), None)
    found = pattern and re.search(pattern, cap(error, 20 * LONGEST), re.MULTILINE)
    if not found:
        return None
    return next(filter(None, found.groups()), "") if found.re.groups else found[0]


def names_parameter(job: Job, call: str, message: str) -> bool:
    """Any of them: a vector does not say which one is at fault."""
    message = _ARTICLE.sub("", message)
    return any(re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", message) for name in _parameters(job, call))


def _parameters(job: Job, call: str) -> list[str]:
    """As the candidate has named them, or else as the task does."""
    arm, function = job.arm, next(function for function in job.task.functions if function.name == call)
    code, pattern = job.files[arm.file_name(function.module)], arm.config.patterns.parameter
    defined = arm.definition(arm.function_name(job.task, call), code)
    if not (pattern and defined):
        return list(function.params)
    listed = re.compile(r"\(([^()]*(?:\([^()]*\)[^()]*)*)\)").search(code, defined.start(), defined.start() + LONGEST)
    found = (re.search(pattern, part.strip()) for part in (listed[1].split(",") if listed else ()))
    return [name for one in found if one and (name := one[1] if one.re.groups else one[0])]
