"""Judge a neutral task: the driver makes the calls, and the answers are compared out here."""

from msgspec.structs import replace

from coldpass.judge.arm_sandbox import ArmSandbox
from coldpass.judge.compare import is_expected
from coldpass.judge.derived import ComparingTests, PrintingTests
from coldpass.judge.driver import Answer, Driver, Fails
from coldpass.judge.feedback import LONGEST_VALUE, cap, show
from coldpass.judge.job import Job
from coldpass.judge.rejections import names_parameter, rejection, shows_broken_code
from coldpass.records.tasks import Vector
from coldpass.records.verdicts import Outcome, Result, Verdict

MOST_MESSAGES = 40
"""Further failing vectors keep only their outcome, or a task of a thousand would fill a run's records."""


def make_calls(sandbox: ArmSandbox, job: Job, fails: Fails | None = None) -> list[Answer] | Verdict:
    """An answer for each vector, or the verdict on code that does not compile or load."""
    syntax = job.arm.chain[-1].config.syntax
    if syntax is None:
        return Driver(sandbox, job, fails).answers()
    if syntax.compares:
        return ComparingTests(sandbox, job).answers()
    return PrintingTests(sandbox, job).answers()


def judge_neutral(sandbox: ArmSandbox, job: Job) -> Verdict:
    job = _as_spelt(job)
    vectors = job.neutral.vectors
    known: dict[int, Result] = {}

    def result_at(position: int, answer: Answer) -> Result:
        if position not in known:
            known[position] = _result(sandbox, job, vectors[position], answer)
        return known[position]

    def fails(position: int, answer: Answer) -> bool:
        return result_at(position, answer).outcome != "pass"

    answers = make_calls(sandbox, job, fails if job.hasty else None)
    if isinstance(answers, Verdict):
        return answers
    results = []
    messages = 0
    for position, (vector, answer) in enumerate(zip(vectors, answers, strict=True)):
        result = result_at(position, answer)
        if result.outcome != "pass":
            messages += 1
            if messages > MOST_MESSAGES:
                result = replace(result, message="")
        results.append(replace(result, bad_input=vector.rejects))
        if job.hasty and result.outcome != "pass":
            break
    for vector, result in zip(vectors, results, strict=True):
        if result.outcome != "pass":
            return _failed_at(job, vector, result, results)
    return Verdict("pass", True, results=results)


def _failed_at(job: Job, vector: Vector, result: Result, results: list[Result]) -> Verdict:
    arguments = cap(", ".join(map(show, vector.args)), 2 * LONGEST_VALUE)
    call = f"{job.arm.function_name(job.neutral, vector.call)}({arguments})"
    if result.outcome == "wrong":
        wanted = "reject this input with an error" if vector.rejects else f"return {show(vector.expect)}"
        return Verdict("wrong", True, f"{call} returned {result.message}, but it should {wanted}.", "", results)
    error = result.message if result.outcome in ("runtime_error", "toolchain_error") else ""
    return Verdict(result.outcome, True, f"{call} failed:\n{result.message}", error, results)


def _as_spelt(job: Job) -> Job:
    """Without signatures, the task's functions go by the names that the candidate gave them."""
    task = job.neutral
    if task.signatures:
        return job
    names = {}
    for function in task.functions:
        code = job.files[job.arm.file_name(function.module)]
        names[function.name] = job.arm.spelling(function.name, code) or function.name
    functions = [replace(function, name=names[function.name]) for function in task.functions]
    vectors = [replace(vector, call=names[vector.call]) for vector in task.vectors]
    return replace(job, task=replace(task, functions=functions, vectors=vectors))


def _result(sandbox: ArmSandbox, job: Job, vector: Vector, answer: Answer) -> Result:
    if answer.kind == "failure":
        return Result(answer.outcome, answer.content)
    if answer.kind == "error":
        if shows_broken_code(job.arm, answer.raw):
            return Result("runtime_error", answer.content, raised=True)
        message = rejection(job.arm, answer.raw)
        named = message is not None and names_parameter(job, vector.call, message)
        outcome: Outcome = "pass" if vector.rejects else "runtime_error"
        return Result(outcome, answer.content, raised=True, on_purpose=message is not None, names_parameter=named)
    if answer.kind == "other":
        return Result("wrong", cap(answer.content, LONGEST_VALUE))
    if not vector.rejects and is_expected(answer.content, vector, job.neutral):
        return Result("pass")
    return Result("wrong", sandbox.scrub(show(answer.content, cut=False), {"token": job.token}, LONGEST_VALUE))
