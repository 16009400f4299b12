"""Judge a project task: each check in a fresh copy of the scaffold, with the changes and then the hidden files."""

import textwrap
import time

from coldpass.arms.support import lay_links
from coldpass.arms.toolchain import fill
from coldpass.errors import Problem
from coldpass.judge.arm_sandbox import PROJECT, ArmSandbox, matches
from coldpass.judge.job import Job
from coldpass.records.files import Tree
from coldpass.records.tasks import Check
from coldpass.records.verdicts import Outcome, Result, Verdict
from coldpass.sandbox.policy import Ended, Limits
from coldpass.sandbox.tree import TooLarge, as_changes, named, overlay, read_tree, write_tree

BUILD = "build"
"""The check whose failure is a `compile_error`, and after which no other is tried."""
SETUP = "set-up"
_NO_NETWORK = (
    r"Network is unreachable|[Tt]emporary failure in name resolution|Name or service not known|Could not resolve host"
    r"|\b(?:EAI_AGAIN|ENOTFOUND|ENETUNREACH)\b|\b(?:socket|connect|listen)\b.*(?:[Oo]peration not permitted|EPERM)"
    r"|(?s:\bsocket\b.{0,400}\[Errno 1\])"
)
_NO_ACCESS = r"[Pp]ermission denied|[Oo]peration not permitted|\b(?:EACCES|EPERM)\b|: (?:command )?not found$"
"""In a check, these words may well be the framework's own."""


def make_scaffold(sandbox: ArmSandbox, job: Job) -> Tree | Result:
    """Or the failure of a set-up command."""
    config = job.arm.config.project
    limits = job.arm.config.build_limits
    assert config, "cannot_take() refuses such an arm"
    _lay_out(sandbox, {})
    for command in job.project.setup:
        ended = sandbox.shell(command, limits, chmod=True)
        if ended.status or ended.limit:
            _refuse_if_blocked(sandbox, job, command, ended, _NO_NETWORK, _NO_ACCESS)
            outcome, said = _failure(sandbox, job, ended, limits, "compile_error")
            return Result(outcome, f"$ {command}\n{said}", check=SETUP)
    try:
        return overlay(read_tree(sandbox.box.folder / PROJECT, config.ignore), as_changes(job.project.start))
    except TooLarge as size:
        advice = f"Name what need not be kept in `project.ignore`, in conf/arm/{job.arm.name}.yaml."
        raise Problem(f"The scaffold of {job.project.id} has {size}. {advice}") from None


def judge_project(sandbox: ArmSandbox, job: Job) -> Verdict:
    scaffold = make_scaffold(sandbox, job) if job.scaffold is None else job.scaffold
    results = [scaffold] if isinstance(scaffold, Result) else _checks(sandbox, job, scaffold)
    failed = next((result for result in results if result.outcome != "pass"), None)
    if not failed:
        return Verdict("pass", True, results=results)
    compiled = all(result.outcome == "pass" for result in results if result.check in (SETUP, BUILD))
    error = failed.message if failed.outcome in ("compile_error", "wrong", "toolchain_error") else ""
    return Verdict(failed.outcome, compiled, f"The check `{failed.check}` failed:\n{failed.message}", error, results)


def _checks(sandbox: ArmSandbox, job: Job, scaffold: Tree) -> list[Result]:
    assert job.arm.config.project
    protected = [*job.arm.config.project.protect, *job.project.protect]
    changes = {path: file for path, file in job.changes.items() if not named(path, protected)}
    # Laid over the changes, since a file may have taken the place of a protected one's folder.
    restored = {path: file for path, file in scaffold.items() if named(path, protected)}
    hidden = as_changes({path: fill(text, {"token": job.token}) for path, text in job.project.hidden.items()})
    tree = overlay(scaffold, changes)
    tree = overlay(tree, dict(restored))
    tree = overlay(tree, hidden)
    results = []
    for check in job.project.checks:
        # Afresh, since the code that one check runs could rewrite the tests of the next.
        _lay_out(sandbox, tree)
        results.append(_check(sandbox, job, check))
        if check.name == BUILD and results[-1].outcome != "pass":
            break
    return results


def _check(sandbox: ArmSandbox, job: Job, check: Check) -> Result:
    config = job.arm.config
    words = {"token": job.token}
    started = time.monotonic()
    assert config.project
    ended = sandbox.shell(fill(check.run, words), config.limits, chmod=config.project.chmod, loopback=check.loopback)
    seconds = round(time.monotonic() - started, 2)
    failure: Outcome = "compile_error" if check.name == BUILD else "wrong"
    outcome: Outcome = "pass"
    said = ""
    if ended.status or ended.limit:
        if job.project.deterministic:  # Elsewhere it may be the agent's code that wants the network.
            _refuse_if_blocked(sandbox, job, check.run, ended, _NO_NETWORK)
        outcome, said = _failure(sandbox, job, ended, config.limits, failure)
    elif check.proof and not matches(fill(check.proof, words), ended.stdout):
        sandbox.suspect()
        outcome = failure
        said = "It ended without proof that the tests had run to their end."
    return Result(outcome, said, check=check.name, seconds=seconds)


def _refuse_if_blocked(sandbox: ArmSandbox, job: Job, command: str, ended: Ended, *signs: str) -> None:
    """A command that the sandbox has stopped says nothing of the framework, so it gets no verdict."""
    assert job.arm.config.project
    if not any(matches(sign, ended.stdout) for sign in (*signs, job.arm.config.project.blocked)):
        return
    said = textwrap.indent(sandbox.scrub(ended.stdout, {"token": job.token}), "    ")
    raise Problem(
        f"The sandbox has blocked `{command}` in {job.project.id}. That is no fault of the framework.\n{said}\n"
        f"In conf/arm/{job.arm.name}.yaml, fetch what needs the network in `toolchain.prepare`, list what it reads in "
        "`toolchain.reads`, and name its programs in `project.programs`. It can write only in the project and in "
        "$HOME. A check that starts a server needs `loopback: true`."
    )


def _failure(sandbox: ArmSandbox, job: Job, ended: Ended, limits: Limits, otherwise: Outcome) -> tuple[Outcome, str]:
    said = sandbox.scrub(ended.stdout + ended.stderr, {"token": job.token}) or f"It ended with status {ended.status}."
    if stopped := sandbox.limit_met(job.arm, ended, ended.stdout, limits):
        return stopped
    if sandbox.toolchain_broke(ended.stdout):
        return "toolchain_error", said
    return otherwise, said


def _lay_out(sandbox: ArmSandbox, tree: Tree) -> None:
    sandbox.box.clear()
    write_tree(sandbox.box.folder / PROJECT, tree)
    lay_links(sandbox.arm, sandbox.words[sandbox.arm.name], sandbox.box.folder / PROJECT)
