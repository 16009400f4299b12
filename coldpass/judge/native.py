"""Judge a native task: each file in turn, with its hidden tests appended."""

from coldpass.arms.toolchain import Words, fill
from coldpass.judge.arm_sandbox import ArmSandbox, matches
from coldpass.judge.driver import NOT_TRIED
from coldpass.judge.job import Job
from coldpass.records.verdicts import Result, Verdict

_LIMITS = ("timeout", "memory", "output_limit")
_UNCOMPILED = ("compile_error", "toolchain_error")


def judge_native(sandbox: ArmSandbox, job: Job) -> Verdict:
    results: list[Result] = []
    for path in job.native.tests:
        if results and results[-1].outcome in _LIMITS:
            results.append(Result(results[-1].outcome, NOT_TRIED))
        else:
            results.append(_test(sandbox, job, path))
    compiled = all(result.outcome not in _UNCOMPILED for result in results)
    for path, result in zip(job.native.tests, results, strict=True):
        if result.outcome != "pass":
            error = result.message if result.outcome in (*_UNCOMPILED, "runtime_error") else ""
            lead = "" if result.outcome in _UNCOMPILED else f"The tests of {path} failed:\n"
            return Verdict(result.outcome, compiled, lead + result.message, error, results)
    return Verdict("pass", True, results=results)


def _test(sandbox: ArmSandbox, job: Job, path: str) -> Result:
    arm = job.arm
    test = arm.config.test
    patterns = arm.config.patterns
    assert test, "cannot_take() refuses such an arm"
    words: Words = {"token": job.token, "file": path, "files": list(job.native.tests)}
    parts = (job.files[path], fill(test.before, words), job.native.tests[path], fill(test.after, words))
    sandbox.lay_out(job.files | {path: "\n".join(parts) + "\n"})
    if failed := sandbox.build(arm, test.build, words):
        return Result(failed.outcome, failed.feedback)
    ended = sandbox.run(arm, test.command, words, arm.config.limits, chmod=test.chmod)
    said = f"{ended.stdout}\n{ended.stderr}"
    if not ended.status and not ended.limit:
        if matches(fill(test.proof, {"token": job.token}), said):
            return Result("pass")
        sandbox.suspect()
        return Result("runtime_error", "The program exited before the tests had run to their end.")
    if stopped := sandbox.limit_met(arm, ended, ended.stderr, arm.config.limits):
        return Result(*stopped)
    message = sandbox.scrub(said if test.stdout else ended.stderr, words) or f"They ended with status {ended.status}."
    if sandbox.toolchain_broke(said):
        return Result("toolchain_error", message)
    if matches(patterns.compile_error, message):
        return Result("compile_error", message)
    if ended.status < 0 or matches(patterns.runtime_error, message):
        return Result("runtime_error", message)
    return Result("wrong", message)
