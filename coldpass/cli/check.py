"""`check`."""

import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import say
from coldpass.cli.run import Overrides
from coldpass.errors import Problem

if TYPE_CHECKING:
    from collections.abc import Sequence

    from coldpass.arms.arm import Arm
    from coldpass.corpus.load import Suite
    from coldpass.judge.job import Job
    from coldpass.project.config import Config
    from coldpass.project.layout import Project
    from coldpass.records.tasks import Task
    from coldpass.verdicts.pool import JudgePool


def check(
    overrides: Overrides = None,
    suite: Annotated[str | None, typer.Option(help="Default: all.")] = None,
    arm: Annotated[
        str | None, typer.Option(help="Default: all installed. Alone, it adds the conformance test.")
    ] = None,
    task: Annotated[list[str] | None, typer.Option(metavar="GLOB", help="Only these tasks of the suite.")] = None,
    fill: Annotated[bool, typer.Option("--fill", help="Write the reference's answer into vectors with none.")] = False,
    mutants: Annotated[bool, typer.Option("--mutants", help="List the mutants that no vector kills.")] = False,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="Instead: does the newest published run cover its whole suite?")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Judge the references, and verify the seal. With --arm alone, first run that arm's conformance test."""
    from coldpass.arms.toolchain import installed
    from coldpass.audit.coverage import check_coverage
    from coldpass.authoring.conformance import SUITE
    from coldpass.authoring.references import fill_suite, reference_jobs, respelling_notices
    from coldpass.corpus.load import load_suite
    from coldpass.corpus.seal import read_sealed, read_suite, suite_names
    from coldpass.project.compose import compose
    from coldpass.project.layout import Project
    from coldpass.project.load import arm_names, load_arms
    from coldpass.verdicts.pool import JudgePool

    project = Project.find()
    if coverage:
        if overrides or arm or task or fill or mutants:
            raise Problem("--coverage goes alone, or with --suite.")
        say(check_coverage(project, suite))
        emit(as_json, passed=True)
        return
    if task and not suite:
        raise Problem("--task needs --suite.")
    config = compose(project, [*([f"arm=[{arm}]"] if arm else []), *(overrides or [])])[0]
    names = [suite] if suite else suite_names(project.root)
    suites = [load_suite(name, read_suite(project.root, name), draft=fill) for name in names]
    referenced = {name for one in suites for references in one.references.values() for name in references}
    referenced |= {
        task.arm for one in suites for task in one.tasks.values() if task.kind == "project" and task.deterministic
    }
    if unknown := not arm and referenced - set(arm_names(project)):
        say(f"Not checked, since conf/arm/ has no such arm: {', '.join(sorted(unknown))}.")
    arms = load_arms(project, config, [arm] if arm else [name for name in arm_names(project) if name in referenced])
    # An arm that a run would use respells a name whether or not the task has a reference for it.
    asked = arms if arm else load_arms(project, config, list(config.arm)) | arms
    for name in [name for name in arms if name not in config.arm and not installed(arms[name], project.home)]:
        print(f"Not checked, since it is not installed: {arms.pop(name).name}. `coldpass setup {name}` installs it.")

    failures = 0
    lenient = 0
    shortfall = ""
    results = {}
    if arm and not (suite or fill or arms[arm].config.project):
        shortfall = _conformance(project, config, arms[arm], suites)
        suites = [one for one in suites if one.name != SUITE]
    with JudgePool(project, config, arms) as pool:
        for one in suites:
            if fill:
                for line in fill_suite(project, one, pool, reference_jobs(one, one.select(task or ()), arms)):
                    say(line)
                one = load_suite(one.name, read_suite(project.root, one.name))
            tasks = one.select(task or ())
            for notice in respelling_notices(one, tasks, asked):
                say(notice)
            passing, failed = _references(pool, one, reference_jobs(one, tasks, arms), task or [])
            passing_anything = _wrong_answers(pool, one, tasks, arms)
            lenient += len(passing_anything)
            failed += passing_anything
            failures += len(failed)
            killed = _mutants(pool, one, passing) if mutants else None
            results[one.name] = {"references_passed": len(passing), "failures": failed, "mutants": killed}
    if not (fill or failures or shortfall):
        read_sealed(project.root, suite)
    emit(as_json, passed=not (failures or shortfall), conformance=shortfall or None, suites=results)
    if failures or shortfall:
        counts = [shortfall]
        if failures > lenient:
            counts.append(f"References that fail: {failures - lenient}.")
        if lenient:
            counts.append(f"Native tasks that pass wrong answers: {lenient}.")
        raise Problem(" ".join(counts).strip())
    print("Read any value that was filled in against the ticket. Next: coldpass seal" if fill else "The seal holds.")


def _conformance(project: "Project", config: "Config", arm: "Arm", suites: "list[Suite]") -> str:
    """Why it is no pass, if it is none."""
    from coldpass.authoring.conformance import conformance

    states = []
    for finding in conformance(project, config, arm, suites):
        states.append(finding.state)
        line, _, more = finding.detail.partition("\n")
        more = "\n".join(filter(None, (more, finding.mend and f"Mend: {finding.mend}")))
        say(f"{finding.state:10}{finding.what}: {line}\n{textwrap.indent(more, ' ' * 14)}".rstrip())
    counts = f"failed: {states.count('FAILED')}, unchecked: {states.count('unchecked')}"
    if "FAILED" in states:
        return f"The arm {arm.name} fails the conformance test ({counts})."
    if "unchecked" in states:
        return f"The conformance test of {arm.name} is incomplete ({counts}). Write the files above, and seal them."
    print(f"The arm {arm.name} passes the conformance test.")
    return ""


def _references(
    pool: "JudgePool", suite: "Suite", jobs: "list[Job]", globs: list[str]
) -> "tuple[list[Job], list[str]]":
    from coldpass.authoring.references import has_constant_answer
    from coldpass.judge.job import Job
    from coldpass.runs.prompts import speaks_of_rejecting as rejecting
    from coldpass.verdicts.pool import judge_all

    verdicts = list(judge_all(pool, f"references of {suite.name}", jobs))
    for job, verdict in verdicts:
        if verdict.outcome != "pass":
            where = f"corpus/{suite.name}/{job.task.id}/reference/{job.arm.name}"
            say(f"{where}: {verdict.outcome}\n{textwrap.indent(verdict.feedback, '    ')}")
    passing = [job for job, verdict in verdicts if verdict.outcome == "pass"]
    tasks = suite.select(globs)
    for arm in dict.fromkeys(job.arm.name for job in jobs):
        passed, total = (sum(job.arm.name == arm for job in some) for some in (passing, jobs))
        say(f"{suite.name}, {arm}: {passed} of {total} references pass ({len(tasks)} tasks).")
    if bare := [task.id for task in tasks if not suite.references[task.id] and not task.deterministic]:
        say(f"{suite.name}: no reference, so nothing shows that they can be passed: {', '.join(bare)}.")
    if constant := [task.id for task in tasks if has_constant_answer(task)]:
        say(f"{suite.name}: a constant answer passes {', '.join(constant)}. Add vectors.")
    if silent := [
        t.id
        for t in tasks
        if t.kind == "neutral" and t.signatures and any(v.rejects for v in t.vectors) and not rejecting(t)
    ]:
        say(f"{suite.name}: a vector must be rejected, but the ticket never says `reject`: {', '.join(silent)}.")
    untouched = [Job(job.task, {}, job.arm) for job in jobs if job.task.kind == "project" and job.task.ticket]
    idle = [job.task.id for job, verdict in judge_all(pool, "scaffolds", untouched) if verdict.outcome == "pass"]
    if untouched:
        say(f"{suite.name}: {len(untouched) - len(idle)} of {len(untouched)} untouched scaffolds fail, as they must.")
    say(*(f"corpus/{suite.name}/{task}: the untouched scaffold passes. Add a check." for task in idle))
    failed = [f"{job.task.id}/{job.arm.name}" for job, verdict in verdicts if verdict.outcome != "pass"]
    return passing, failed + idle


def _wrong_answers(pool: "JudgePool", suite: "Suite", tasks: "Sequence[Task]", arms: "dict[str, Arm]") -> list[str]:
    """The native tasks that pass every wrong answer."""
    from coldpass.verdicts.native_probe import try_wrong_answers, unproven_notice

    trials = try_wrong_answers(pool, suite, tasks, arms, fresh=True)
    if trials:
        proven = sum(trial.failed_one for trial in trials)
        say(f"{suite.name}: {proven} of {len(trials)} native tasks fail a wrong answer, as they must.")
    for line in (*(trial.flaw for trial in trials), unproven_notice(suite, trials)):
        if line:
            say(line)
    return [trial.task.id for trial in trials if trial.flaw]


def _mutants(pool: "JudgePool", suite: "Suite", references: "list[Job]") -> dict[str, int]:
    from coldpass.authoring.references import judge_mutants

    tried = list(judge_mutants(pool, f"mutants of {suite.name}", references))
    for job, path, mutant, killed in tried:
        if not killed:
            where = f"corpus/{suite.name}/{job.task.id}/reference/{job.arm.name}/{path}:{mutant.line}"
            say(f"{where}: survives: {mutant.change}")
    kills = sum(killed for *_, killed in tried)
    share = f"{kills} of {len(tried)} mutants killed ({1000 * kills // len(tried) / 10}%)" if tried else "no mutants"
    say(f"{suite.name}: {share}.")
    return {"killed": kills, "total": len(tried)}
