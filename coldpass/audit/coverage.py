"""What the published runs ask of the corpus."""

from collections.abc import Mapping

from coldpass.corpus.seal import Seal, SuiteSeal
from coldpass.errors import Problem
from coldpass.project.layout import Project
from coldpass.runs.folder import read_json, read_run, read_samples
from coldpass.runs.index import MANIFEST, Manifest, published_runs


def check_coverage(project: Project, suite: str | None) -> str:
    """Every task in the seal of the newest published run must have a result there."""
    names = [name for name, run in published_runs(project).items() if suite in (None, run.suite)]
    if not names:
        raise Problem(f"No run{f' of the suite {suite}' * bool(suite)} is published, so no task is measured.")
    folder = project.published / names[-1]
    sealed = read_json(folder / MANIFEST, Manifest).questions
    measured = {sample.task for sample in read_samples(folder)} | {
        one.task.id for one in read_run(folder).deterministic
    }
    if absent := sorted(sealed.keys() - measured):
        raise Problem(f"The newest published run, {folder.name}, has no result for {', '.join(absent)}.")
    return f"The newest published run, {folder.name}, has a result for all {len(sealed)} tasks in its seal."


def refuse_heldout_changes(project: Project, old: Seal, new: Mapping[str, SuiteSeal]) -> None:
    """A held-out task that is mended after its results were seen is held out no longer."""

    def question(suites: Mapping[str, SuiteSeal], suite: str, task: str) -> str | None:
        return suites[suite].tasks[task].question if suite in suites and task in suites[suite].tasks else None

    changed = {
        f"{run.suite}/{task.id}": name
        for name, run in published_runs(project).items()
        for task in run.covered
        if run.heldout
        and question(new, run.suite, task.id) != task.question
        and (not old.suites or question(old.suites, run.suite, task.id) == task.question)
    }
    if changed:
        lines = [f"{task}, measured by {name}" for task, name in changed.items()]
        lead = "This would change or remove held-out tasks that a published run has measured:"
        raise Problem("\n  ".join([lead, *lines]) + "\nRestore them, or pass --change-heldout.")
