"""Judge a neutral task: the driver makes the calls, and the answers are compared out here."""

import json
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from coldpass.arms.render import calls_of, modules_of, render
from coldpass.arms.toolchain import Words
from coldpass.errors import Problem
from coldpass.judge.bench import Bench, death, matches
from coldpass.judge.compare import same
from coldpass.judge.feedback import LONGEST_VALUE, cap, show
from coldpass.judge.job import Job
from coldpass.judge.rejections import names_parameter, rejection
from coldpass.records import Outcome, Result, Vector, Verdict

MOST_LIMITS = 3
"""After this many vectors have met a limit, the rest fail untried."""


class Answer(NamedTuple):
    kind: Literal["value", "other", "error", "failure"]
    content: Any
    """The value, or scrubbed text."""
    outcome: Outcome = "runtime_error"
    """Of a failure."""
    raw: str = ""
    """An error as it was printed."""


def judge_neutral(bench: Bench, job: Job) -> Verdict:
    job = _as_spelt(job)
    answers = make_calls(bench, job)
    if isinstance(answers, Verdict):
        return answers
    vectors = job.task.vectors
    results = [
        replace(_result(bench, job, vector, answer), bad_input=vector.rejects)
        for vector, answer in zip(vectors, answers, strict=True)
    ]
    for vector, result in zip(vectors, results, strict=True):
        if result.outcome != "pass":
            arguments = cap(", ".join(map(show, vector.args)), 2 * LONGEST_VALUE)
            call = f"{job.arm.function_name(job.task, vector.call)}({arguments})"
            if result.outcome == "wrong":
                wanted = "reject this input with an error" if vector.rejects else f"return {show(vector.expect)}"
                return Verdict("wrong", True, f"{call} returned {result.message}, but it should {wanted}.", "", results)
            error = result.message if result.outcome == "runtime_error" else ""
            return Verdict(result.outcome, True, f"{call} failed:\n{result.message}", error, results)
    return Verdict("pass", True, results=results)


def _as_spelt(job: Job) -> Job:
    """Without signatures, the task's functions go by the names that the candidate gave them."""
    task = job.task
    if task.signatures:
        return job
    names = {f.name: job.arm.spelling(f.name, job.files[job.arm.file_name(f.module)]) or f.name for f in task.functions}
    functions = [replace(function, name=names[function.name]) for function in task.functions]
    vectors = [replace(vector, call=names[vector.call]) for vector in task.vectors]
    return replace(job, task=replace(task, functions=functions, vectors=vectors))


def _result(bench: Bench, job: Job, vector: Vector, answer: Answer) -> Result:
    if answer.kind == "failure":
        return Result(answer.outcome, answer.content)
    if answer.kind == "error":
        message = rejection(job.arm, answer.raw)
        named = message is not None and names_parameter(job, vector.call, message)
        outcome: Outcome = "pass" if vector.rejects else "runtime_error"
        return Result(outcome, answer.content, raised=True, on_purpose=message is not None, names_parameter=named)
    if answer.kind == "other":
        return Result("wrong", cap(answer.content, LONGEST_VALUE))
    if not vector.rejects and same(answer.content, vector.expect, job.task.tolerance):
        return Result("pass")
    return Result("wrong", bench.scrub(show(answer.content, cut=False), {"token": job.token}, LONGEST_VALUE))


def make_calls(bench: Bench, job: Job) -> list[Answer] | Verdict:
    """An answer for each vector, or the verdict on code that does not compile."""
    task, runner, token = job.task, job.arm.chain[-1], job.token
    assert runner.config.run, "cannot_take() leaves such tasks out"
    modules = modules_of(runner, task)
    calls = calls_of(runner, task, modules)
    given = {
        "token": token,
        "signatures": task.signatures,
        "files": runner.paths(task),
        "functions": {function.name: function for module in modules for function in module.functions},
        "calls": [{"function": call.function.name, "args": call.args} for call in calls],
    }
    files = {"calls.json": msgspec.json.encode(given).decode()}
    if clash := {*files, *runner.config.driver} & {path for layer in job.arm.chain for path in layer.paths(task)}:
        raise Problem(f"The task {task.id} has a file {clash.pop()}, as the driver of {runner.name} does. Rename one.")
    bench.lay_out(files | job.files)
    candidate = job.files
    for layer in job.arm.chain:
        words: Words = {"token": token, "files": layer.paths(task), "file": layer.paths(task)[-1]}
        # Only now, since a driver may look at the candidate, and must see it in its own language.
        for name, template in layer.config.driver.items():
            bench.add(name, render(layer, template, modules=modules, calls=calls, token=token, candidate=candidate))
        if failed := bench.build(layer, layer.config.build, words):
            return failed
        if layer.base:
            candidate = {path: text for path in layer.base.paths(task) if (text := bench.read(path)) is not None}
            if absent := [path for path in layer.base.paths(task) if path not in candidate]:
                return Verdict("compile_error", False, f"The build wrote no {', '.join(absent)}.")

    answers: list[Answer] = []
    limits, patterns, limits_met = runner.config.limits, runner.config.patterns, 0
    while len(answers) < len(calls):
        ended = bench.run(runner, runner.config.run, {**words, "start": str(len(answers))}, limits)
        # What follows the last line end was cut off by a limit.
        lines = [line.partition(f"{token} ") for line in ended.stdout.split("\n")[:-1]]
        for kind, content in [_read(line[2]) for line in lines if line[1]][: len(calls) - len(answers)]:
            if kind == "value":
                answers.append(Answer("value", content))
                continue
            text = bench.scrub(str(content), words)
            if kind == "compile_error":
                return Verdict("compile_error", False, text, text)
            if kind == "other":
                answers.append(Answer("other", text))
            elif stopped := bench.limit_met(runner, None, text, limits):
                answers.append(Answer("failure", stopped[1], stopped[0]))
            else:
                answers.append(Answer("error" if kind == "error" else "failure", text, raw=str(content)))
        if len(answers) == len(calls):
            break
        if stopped := bench.limit_met(runner, ended, ended.stderr, limits):
            answers.append(Answer("failure", stopped[1], stopped[0]))
            limits_met += 1
        elif ended.status and matches(patterns.trap, ended.stderr):
            answers.append(Answer("error", bench.scrub(ended.stderr, words), raw=ended.stderr))
            continue
        elif not answers and ended.status and matches(patterns.compile_error, ended.stderr):
            text = bench.scrub(ended.stderr, words)
            return Verdict("compile_error", False, text, text)
        else:
            answers.append(Answer("failure", f"{bench.scrub(ended.stderr, words)}\n{death(ended)}".lstrip("\n")))
        if job.hasty or limits_met == MOST_LIMITS:
            untried = Answer("failure", "Not tried, after the failures before it.", answers[-1].outcome)
            answers += [untried] * (len(calls) - len(answers))
    return answers


def _read(line: str) -> tuple[str, Any]:
    """A driver's line: `{"value": ...}`, or text under `error`, `crash`, `other` or `compile_error`."""
    try:
        match json.loads(line, strict=False):
            case dict(said) if len(said) == 1:
                return said.popitem()
    except (ValueError, RecursionError):
        pass
    return "other", line
