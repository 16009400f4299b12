"""`check`."""

import textwrap
from collections import Counter
from typing import TYPE_CHECKING, Annotated, NamedTuple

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


class _SuiteResult(NamedTuple):
    passed: int
    failed: list[str]
    """References that fail, and scaffolds that pass untouched."""
    lenient: list[str]
    """Native tasks that pass every wrong answer."""
    mutants: dict[str, int] | None

    def for_json(self) -> dict[str, object]:
        return {"references_passed": self.passed, "failures": self.failed + self.lenient, "mutants": self.mutants}


def check(
    overrides: Overrides = None,
    suite: Annotated[str | None, typer.Option(help="Default: the project's, and conformance.")] = None,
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
    from coldpass.audit.coverage import check_coverage
    from coldpass.authoring.references import respelling_notices
    from coldpass.corpus.seal import read_sealed
    from coldpass.project.compose import compose
    from coldpass.project.layout import Project
    from coldpass.project.load import load_arms
    from coldpass.project.suites import CONFORMANCE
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
    globs = task or []
    chosen = [f"arm=[{arm}]"] if arm else []
    config = compose(project, [*chosen, *(overrides or [])])[0]
    suites = _load_suites(project, suite, draft=fill)
    if arm:
        arms = load_arms(project, config, [arm])
        asked = arms
    else:
        arms = _referenced_arms(project, config, suites)
        # An arm that a run would use respells a name whether or not the task has a reference for it.
        asked = load_arms(project, config) | arms
    arms = _installed(project, config, arms)

    shortfall = ""
    if arm and not (suite or fill or arms[arm].config.project):
        shortfall = _conformance(project, config, arms[arm], suites)
        suites = [other for other in suites if other.name != CONFORMANCE]
    results = {}
    with JudgePool(project, config, arms) as pool:
        for loaded in suites:
            if fill:
                loaded = _fill(project, pool, loaded, globs, arms)
            tasks = loaded.select(globs)
            say(*respelling_notices(loaded, tasks, asked))
            results[loaded.name] = _check_suite(pool, loaded, tasks, arms, mutants=mutants)

    complaints = _complaints(shortfall, list(results.values()))
    if not fill and not complaints:
        read_sealed(project.root, suite)
    by_suite = {name: result.for_json() for name, result in results.items()}
    emit(as_json, passed=not complaints, conformance=shortfall or None, suites=by_suite)
    if complaints:
        raise Problem(" ".join(complaints))
    print("Read any value that was filled in against the ticket. Next: coldpass seal" if fill else "The seal holds.")


def _load_suites(project: "Project", only: str | None, *, draft: bool) -> "list[Suite]":
    from coldpass.corpus.load import load_suite
    from coldpass.corpus.seal import suite_names
    from coldpass.project.suites import CONFORMANCE, copy_if_bundled, suite_files

    names = sorted({*suite_names(project.root), CONFORMANCE})
    if only:
        copy_if_bundled(project, only)
        names = [only]
    return [load_suite(name, suite_files(project, name), draft=draft) for name in names]


def _referenced_arms(project: "Project", config: "Config", suites: "list[Suite]") -> "dict[str, Arm]":
    from coldpass.project.load import arm_names, load_arms

    referenced: set[str] = set()
    for suite in suites:
        for task in suite.tasks.values():
            referenced.update(suite.references[task.id])
            if task.kind == "project" and task.deterministic:
                referenced.add(task.arm)
    known = set(arm_names(project))
    if unknown := referenced - known:
        say(f"Not checked, since conf/arm/ has no such arm: {', '.join(sorted(unknown))}.")
    return load_arms(project, config, sorted(referenced & known))


def _installed(project: "Project", config: "Config", arms: "dict[str, Arm]") -> "dict[str, Arm]":
    """An arm that the config chooses stays, so that its missing toolchain is an error."""
    from coldpass.arms.toolchain import installed

    kept = {}
    for name, arm in arms.items():
        if name in config.arm or installed(arm, project.home):
            kept[name] = arm
        else:
            print(f"Not checked, since it is not installed: {name}. `coldpass setup {name}` installs it.")
    return kept


def _fill(project: "Project", pool: "JudgePool", suite: "Suite", globs: list[str], arms: "dict[str, Arm]") -> "Suite":
    from coldpass.authoring.references import fill_suite, reference_jobs

    for line in fill_suite(project, suite, pool, reference_jobs(suite, suite.select(globs), arms)):
        say(line)
    return _load_suites(project, suite.name, draft=False)[0]


def _complaints(shortfall: str, results: list[_SuiteResult]) -> list[str]:
    complaints = [shortfall] if shortfall else []
    if failed := sum(len(result.failed) for result in results):
        complaints.append(f"References that fail: {failed}.")
    if lenient := sum(len(result.lenient) for result in results):
        complaints.append(f"Native tasks that pass wrong answers: {lenient}.")
    return complaints


def _conformance(project: "Project", config: "Config", arm: "Arm", suites: "list[Suite]") -> str:
    """Print the test's lines. Return why the arm does not pass, or nothing."""
    from coldpass.authoring.conformance.check import conformance

    states = []
    for line in conformance(project, config, arm, suites):
        states.append(line.state)
        headline, *details = line.detail.rstrip("\n").split("\n")
        if line.advice:
            details.append(f"Fix: {line.advice}")
        indented = textwrap.indent("\n".join(details), " " * 14)
        say(f"{line.state:10}{line.what}: {headline}\n{indented}".rstrip())
    counts = f"failed: {states.count('FAILED')}, unchecked: {states.count('unchecked')}"
    if "FAILED" in states:
        return f"The arm {arm.name} fails the conformance test ({counts})."
    if "unchecked" in states:
        return f"The conformance test of {arm.name} is incomplete ({counts}). Write the files above, and seal them."
    print(f"The arm {arm.name} passes the conformance test.")
    return ""


def _check_suite(
    pool: "JudgePool", suite: "Suite", tasks: "Sequence[Task]", arms: "dict[str, Arm]", *, mutants: bool
) -> _SuiteResult:
    from coldpass.authoring.references import reference_jobs
    from coldpass.verdicts.pool import judge_all

    jobs = reference_jobs(suite, tasks, arms)
    passing = []
    failed = []
    for job, verdict in list(judge_all(pool, f"references of {suite.name}", jobs)):
        if verdict.outcome == "pass":
            passing.append(job)
            continue
        failed.append(f"{job.task.id}/{job.arm.name}")
        where = f"corpus/{suite.name}/{job.task.id}/reference/{job.arm.name}"
        say(f"{where}: {verdict.outcome}\n{textwrap.indent(verdict.feedback, '    ')}")

    passed = Counter(job.arm.name for job in passing)
    for arm, total in Counter(job.arm.name for job in jobs).items():
        say(f"{suite.name}, {arm}: {passed[arm]} of {total} references pass ({len(tasks)} tasks).")
    _say_weak_tasks(suite, tasks)
    failed += _idle_scaffolds(pool, suite, jobs)
    lenient = _wrong_answers(pool, suite, tasks, arms)
    killed = _mutants(pool, suite, passing) if mutants else None
    return _SuiteResult(len(passing), failed, lenient, killed)


def _say_weak_tasks(suite: "Suite", tasks: "Sequence[Task]") -> None:
    from coldpass.authoring.quality import gives_vectors_away
    from coldpass.authoring.references import has_constant_answer
    from coldpass.runs.prompts import speaks_of_rejecting

    bare = [task.id for task in tasks if not suite.references[task.id] and not task.deterministic]
    if bare:
        say(f"{suite.name}: no reference, so nothing shows that they can be passed: {', '.join(bare)}.")
    constant = [task.id for task in tasks if has_constant_answer(task)]
    if constant:
        say(f"{suite.name}: a constant answer passes {', '.join(constant)}. Add vectors.")
    shown = [task.id for task in tasks if task.kind == "neutral" and gives_vectors_away(task)]
    if shown:
        say(f"{suite.name}: the ticket seems to show over a third of the vectors: {', '.join(shown)}.")
    silent = []
    for task in tasks:
        must_reject = task.kind == "neutral" and task.signatures and any(vector.rejects for vector in task.vectors)
        if must_reject and not all(map(speaks_of_rejecting, task.tickets.values() or [task.ticket])):
            silent.append(task.id)
    if silent:
        say(f"{suite.name}: a vector must be rejected, but the ticket never says `reject`: {', '.join(silent)}.")


def _idle_scaffolds(pool: "JudgePool", suite: "Suite", references: "list[Job]") -> list[str]:
    """Find the project tasks that pass before any work is done."""
    from coldpass.judge.job import Job
    from coldpass.verdicts.pool import judge_all

    untouched = [Job(job.task, {}, job.arm) for job in references if job.task.kind == "project" and job.task.ticket]
    idle = [job.task.id for job, verdict in judge_all(pool, "scaffolds", untouched) if verdict.outcome == "pass"]
    if untouched:
        say(f"{suite.name}: {len(untouched) - len(idle)} of {len(untouched)} untouched scaffolds fail, as they must.")
    for task in idle:
        say(f"corpus/{suite.name}/{task}: the untouched scaffold passes. Add a check.")
    return idle


def _wrong_answers(pool: "JudgePool", suite: "Suite", tasks: "Sequence[Task]", arms: "dict[str, Arm]") -> list[str]:
    """Find the native tasks that pass every wrong answer."""
    from coldpass.verdicts.native_probe import try_wrong_answers, unproven_notice

    trials = try_wrong_answers(pool, suite, tasks, arms, fresh=True)
    if trials:
        proven = len([trial for trial in trials if trial.failed_one])
        say(f"{suite.name}: {proven} of {len(trials)} native tasks fail a wrong answer, as they must.")
    for line in (*(trial.flaw for trial in trials), unproven_notice(suite, trials)):
        if line:
            say(line)
    return [trial.task.id for trial in trials if trial.flaw]


def _mutants(pool: "JudgePool", suite: "Suite", references: "list[Job]") -> dict[str, int]:
    from coldpass.authoring.references import judge_mutants

    tried = list(judge_mutants(pool, f"mutants of {suite.name}", references))
    kills = 0
    for job, path, mutant, killed in tried:
        if killed:
            kills += 1
        else:
            where = f"corpus/{suite.name}/{job.task.id}/reference/{job.arm.name}/{path}:{mutant.line}"
            say(f"{where}: survives: {mutant.change}")
    if tried:
        percent = 1000 * kills // len(tried) / 10
        say(f"{suite.name}: {kills} of {len(tried)} mutants killed ({percent}%).")
    else:
        say(f"{suite.name}: no mutants.")
    return {"killed": kills, "total": len(tried)}
