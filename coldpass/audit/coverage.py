"""What the published runs ask of the corpus."""

from collections.abc import Mapping

from coldpass.corpus.load import Suite
from coldpass.corpus.seal import Seal, drift, read_suite
from coldpass.errors import Problem
from coldpass.project.layout import Project
from coldpass.runs.folder import read_json, read_run, read_samples
from coldpass.runs.index import MANIFEST, Manifest, published_runs


def check_coverage(project: Project, suite: str | None) -> str:
    """Every task in the seal of the newest published run must have a result there."""
    names = []
    for name, run in published_runs(project).items():
        if suite is None or suite in [member.name for member in run.suites]:
            names.append(name)
    if not names:
        which = f" of the suite {suite}" if suite else ""
        raise Problem(f"No run{which} is published, so no task is measured.")
    folder = project.published / names[-1]
    sealed = read_json(folder / MANIFEST, Manifest).questions
    measured = {sample.task for sample in read_samples(folder)}
    measured |= {judged.task.id for judged in read_run(folder).deterministic}
    if absent := sorted(sealed.keys() - measured):
        raise Problem(f"The newest published run, {folder.name}, has no result for {', '.join(absent)}.")
    return f"The newest published run, {folder.name}, has a result for all {len(sealed)} tasks in its seal."


def refuse_heldout_changes(project: Project, old: Seal, suites: Mapping[str, Suite]) -> None:
    """A held-out task that is changed after its results were seen is held out no longer."""
    changed = {}
    for name, run in published_runs(project).items():
        heldout = {suite.name for suite in run.suites if suite.heldout}
        as_recorded = read_run(project.published / name).covered
        for task, recorded in zip(run.covered, as_recorded, strict=True):
            home, own_id = run.locate(task.id)
            if home not in heldout:
                continue
            sealed = old.suites[home].tasks.get(own_id) if home in old.suites else None
            sealed_as_measured = sealed and sealed.question in (task.question, recorded.question)
            if old.suites and not sealed_as_measured:
                continue  # An earlier seal has accepted the change.
            now = suites[home].tasks.get(own_id) if home in suites else None
            if now is None or now.question != task.question or _loses_role(project, old, suites[home]):
                changed[f"{home}/{own_id}"] = name
    if changed:
        lines = [f"{task}, measured by {name}" for task, name in changed.items()]
        lead = "This would change or remove held-out tasks that a published run has measured:"
        raise Problem("\n  ".join([lead, *lines]) + "\nRestore them, or pass --change-heldout.")


def _loses_role(project: Project, old: Seal, suite: Suite) -> bool:
    if suite.heldout:
        return False
    edits = drift(old, {suite.name: read_suite(project.root, suite.name)})
    return any(edit.endswith(f"corpus/{suite.name}/suite.yaml") for edit in edits)
