"""Write the finished run to `runs/published/<name>/`, with all that a stranger needs to check it."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import msgspec

from coldpass.audit.leaks import refuse_leaks
from coldpass.audit.verify import newest_reply, verify
from coldpass.corpus.parse import Content
from coldpass.corpus.write import write_files
from coldpass.errors import Problem
from coldpass.hashing import hash_data, hash_file
from coldpass.project.code import code_hash
from coldpass.project.layout import Project
from coldpass.project.suites import sealed_files
from coldpass.records.base import FORMAT
from coldpass.records.runs import Draw, Run
from coldpass.replies.stored import Replies, keep_replies
from coldpass.report.write import ATTEMPTS
from coldpass.runs.describe import task_facts
from coldpass.runs.find import FoundRun, files_of
from coldpass.runs.folder import FINISHED, RECORDS, REPORT, read_lines, read_run, write_json
from coldpass.runs.index import MANIFEST, NAME, Entry, Index, Manifest, read_index
from coldpass.runs.recorded_tasks import load_suites


def publish(project: Project, name: str, *, replace: bool, reveal: bool) -> Manifest:
    if not NAME.fullmatch(name) or name in ("current", "previous", "index.json"):
        raise Problem("A run's name has letters, digits, `.`, `_` and `-`, and is not `current` or `previous`.")
    if not (project.current / FINISHED).exists():
        raise Problem("runs/current/ holds no finished run. `coldpass run` makes or resumes one.")
    target, run, entries = project.published / name, read_run(project.current), read_index(project).runs
    if target.exists() and not replace:
        raise Problem(f"A run named {name} is published already. Choose another name, or pass --replace.")
    if run.heldout and not reveal:
        raise Problem(
            f"The suite {run.suite} is held out, and a published run shows its tickets, vectors and references to "
            "everyone, models in training too. Pass --reveal-heldout if that is meant."
        )
    if run.by_agent and (unknown := [name for name, arm in run.arms.items() if not arm.version]):
        raise Problem(
            f"An agent's rates mean little without the framework's version. Give `toolchain.version` in "
            f"conf/arm/{unknown[0]}.yaml, and run again: that starts no agent."
        )
    project.published.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=project.published.parent, prefix=".publishing-") as scratch:
        folder = Path(scratch) / "new"
        manifest = _assemble(project, run, folder)
        if faults := verify(FoundRun(name, folder, run, own=False)).faults:
            raise Problem("\n  ".join(["runs/current/ does not verify. `coldpass run` rebuilds it.", *faults]))
        refuse_leaks(project, run, folder)
        if any(entry.name == name for entry in entries):
            keep_replies(project, target)
        if target.exists():
            target.rename(Path(scratch) / "old")
        folder.rename(target)
    entry = Entry(name, manifest.date, run.model, run.suite, manifest.partial)
    others = [other for other in entries if other.name != name]
    write_json(project.published / "index.json", Index(FORMAT, [*others, entry]))
    return manifest


def _assemble(project: Project, run: Run, folder: Path) -> Manifest:
    corpus = {suite.name: sealed_files(project, suite.name) for suite in run.suites}
    tasks = load_suites(corpus).tasks
    questions = {name: task.question for name, task in tasks.items()}
    if hash_data(questions) != run.seal or any(task != task_facts(tasks[task.id]) for task in run.covered):
        raise Problem(f"The suite {run.suite} has changed since the run. Run it again: stored replies cost nothing.")
    for name, content in corpus.items():
        write_files(folder / "corpus" / name, _measured_part(name, content, run))
    write_files(folder / "cards", {f"{cell.name}.md": cell.card.encode() for cell in run.cells})
    for file in (*RECORDS, *REPORT):
        shutil.copyfile(project.current / file, folder / file)
    if any((project.current / ATTEMPTS).glob("*")):
        shutil.copytree(project.current / ATTEMPTS, folder / ATTEMPTS, copy_function=shutil.copyfile)
    commit = _git(project, "rev-parse", "--verify", "--quiet", "HEAD")
    manifest = Manifest(
        format=FORMAT,
        date=newest_reply(folder),
        commit=commit or None,
        uncommitted=bool(_git(project, "status", "--porcelain", "--", ".", ":!runs", ":!dvc.lock", ":!params.yaml")),
        other_trials=_other_trials(project, run),
        partial=run.partial,
        report_code=code_hash("report"),
        questions=questions,
        files={},
    )
    (folder / "README.md").write_text(_front_page(run, manifest))
    manifest = msgspec.structs.replace(manifest, files={path: hash_file(folder / path) for path in files_of(folder)})
    write_json(folder / MANIFEST, manifest)
    return manifest


def _measured_part(suite: str, content: Content, run: Run) -> Content:
    """The run's tasks with the references of its arms, and the suite's own files."""
    tasks = {name for home, name in (run.locate(task.id) for task in run.covered) if home == suite}

    def wanted(parts: list[str]) -> bool:
        return len(parts) == 1 or (parts[0] in tasks and (parts[1] != "reference" or parts[2] in run.arms))

    return {path: data for path, data in content.items() if wanted(path.split("/"))}


def _other_trials(project: Project, run: Run) -> int:
    """A reader should know if this run may be the best of several."""
    asked = {draw.reply.key for draw in read_lines(project.current / RECORDS[0], Draw)}
    replies = Replies(project)
    requests = (replies[key].request for key in replies if key not in asked)
    return len({one.trial for one in requests if msgspec.structs.replace(one, trial=run.trial).key in asked})


def _front_page(run: Run, manifest: Manifest) -> str:
    facts = [
        f"Newest reply: {manifest.date or 'none'}",
        f"Commit: {manifest.commit or 'none'}{', with uncommitted changes' * manifest.uncommitted}",
        f"Tasks: {len(run.covered)} of the suite's {run.suite_size}{', so the run is **partial**' * manifest.partial}",
        *["The tasks are a **selected subset**: they had failed in an earlier run"] * (run.failed_in is not None),
        f"Other trials of this configuration in the publisher's store: {manifest.other_trials}",
    ]
    return "".join(
        [
            "# A published coldpass run\n\nThe results are in [report.md](report.md) and `report.html`.\n\n",
            *(f"- {fact}\n" for fact in facts),
            "\nWith no key, `coldpass verify FOLDER` checks the records, and `coldpass rejudge FOLDER` the verdicts.\n",
        ]
    )


def _git(project: Project, *arguments: str) -> str:
    return (
        subprocess.run(["git", *arguments], cwd=project.root, capture_output=True, check=False).stdout.decode().strip()
    )
