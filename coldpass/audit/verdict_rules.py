"""What holds of every verdict that the judge gives. It is checked without running anything."""

from collections.abc import Iterator

from coldpass.judge.project import BUILD, SETUP
from coldpass.records.runs import ArmFacts, Attempt
from coldpass.records.tasks import NeutralTask, Task
from coldpass.records.verdicts import Result, Verdict
from coldpass.verdicts.attempts import has_failing_code, outcome_of


def attempt_faults(attempt: Attempt, task: Task | None, arm: ArmFacts) -> Iterator[str]:
    """The task is None if it is not at hand, which only an unpublished run may allow itself."""
    reply = attempt.reply
    judgement = attempt.judgement
    if judgement.outcome != outcome_of(reply, judgement.verdict):
        yield "the outcome does not follow from the verdict and from why the reply ended"
    if judgement.verdict.results and not judgement.candidate:
        yield "the verdict has results, but there is no candidate"
    yield from verdict_faults(judgement.verdict, task)

    fix_is_due = arm.fixer and reply.request.attempt == 1 and has_failing_code(judgement)
    if fix_is_due != (judgement.fix is not None):
        yield "the fixer's output is missing, or was not due"
    if judgement.fix:
        for fault in verdict_faults(judgement.fix.verdict, task):
            yield f"after the fixer, {fault}"

    usage = reply.usage
    amounts = (reply.cost_usd, usage.input, usage.output, usage.cache_read, usage.cache_write, usage.reasoning)
    if any(amount is not None and amount < 0 for amount in amounts):
        yield "a cost or a count of tokens is negative"


def verdict_faults(verdict: Verdict, task: Task | None) -> Iterator[str]:
    if not _outcome_follows(verdict):
        yield "the outcome does not follow from the results"
    if verdict.error not in verdict.feedback:
        yield "the error is no part of the feedback"
    if task is None:
        return
    if verdict.compiled != _has_compiled(verdict.results, task):
        yield "`compiled` does not follow from the results"
    if not verdict.results:
        return
    if not _is_whole(verdict.results, task):
        yield "the verdict does not have one result for each vector, test file or check"
    elif task.kind == "neutral" and not _fit_vectors(verdict.results, task):
        yield "a result's account of a rejection does not fit its vector"
    elif task.kind != "neutral" and any(_speaks_of_inputs(result) for result in verdict.results):
        yield "a result tells of a rejection, though the task has no vectors"


def _outcome_follows(verdict: Verdict) -> bool:
    if not verdict.results:
        return verdict.outcome not in ("pass", "wrong")
    for result in verdict.results:
        if result.outcome != "pass":
            return verdict.outcome == result.outcome
    return verdict.outcome == "pass"


def _has_compiled(results: list[Result], task: Task) -> bool:
    if not results:
        return False
    if task.kind == "native":
        return all(result.outcome not in ("compile_error", "toolchain_error") for result in results)
    return all(result.outcome == "pass" for result in results if result.check in (SETUP, BUILD))


def _is_whole(results: list[Result], task: Task) -> bool:
    made = [result.check for result in results]
    if task.kind != "project":
        return len(results) == task.part_count and not any(made)
    due = [check.name for check in task.checks]
    if results[-1].outcome != "pass" and made[-1] in (SETUP, BUILD):  # No check is tried after these.
        return made in ([SETUP], due[: len(made)])
    return made == due


def _fit_vectors(results: list[Result], task: NeutralTask) -> bool:
    for result, vector in zip(results, task.vectors, strict=True):
        if result.bad_input != vector.rejects:
            return False
        if result.outcome == "pass" and result.raised != vector.rejects:
            return False
        if result.on_purpose and not result.raised:
            return False
        if result.names_parameter and not result.on_purpose:
            return False
    return True


def _speaks_of_inputs(result: Result) -> bool:
    return result.bad_input or result.on_purpose or result.names_parameter
