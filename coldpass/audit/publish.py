"""Write the finished run to `runs/published/<name>/`, with all that a stranger needs to check it."""

import shutil
import subprocess
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from coldpass.audit.evidence import newest_reply, record_faults, record_paths
from coldpass.audit.leaks import refuse_leaks
from coldpass.audit.pages import draw_pages
from coldpass.corpus.write import write_files
from coldpass.errors import Problem
from coldpass.hashing import hash_data, hash_file
from coldpass.project.layout import Project
from coldpass.project.suites import sealed_files
from coldpass.records.base import FORMAT
from coldpass.records.replies import utc_date
from coldpass.records.runs import Draw, Run
from coldpass.replies.stored import Replies, keep_replies
from coldpass.report.text import visible
from coldpass.runs.describe import task_facts
from coldpass.runs.find import FoundRun, files_of
from coldpass.runs.folder import FINISHED, RECORDS, read_json, read_lines, read_run, write_json
from coldpass.runs.index import LONGEST_NOTE, MANIFEST, NAME, Entry, Manifest, read_index, write_index
from coldpass.runs.recorded_tasks import load_suites


def publish(project: Project, name: str, *, replace: bool, reveal: bool, note: str = "") -> Manifest:
    if len(note) > LONGEST_NOTE:
        raise Problem(f"A note may have {LONGEST_NOTE:,} characters, and this one has {len(note):,}.")
    if not NAME.fullmatch(name) or name in ("current", "previous", "index.json"):
        raise Problem("A run's name has letters, digits, `.`, `_` and `-`, and is not `current` or `previous`.")
    if not (project.current / FINISHED).exists():
        raise Problem("runs/current/ holds no finished run. `coldpass run` makes or resumes one.")
    target = project.published / name
    run = read_run(project.current)
    entries = read_index(project).runs
    if target.exists() and not replace:
        raise Problem(f"A run named {name} is published already. Choose another name, or pass --replace.")
    _refuse_unfit(run, reveal=reveal)

    with tempfile.TemporaryDirectory(dir=project.published.parent, prefix=".publishing-") as scratch:
        new = FoundRun(name, Path(scratch, "new"), run, own=False)
        manifest = _write_records(project, run, new.folder, visible(note).strip(), _time_of_publishing(project, target))
        if faults := record_faults(new):
            raise Problem("\n  ".join(["runs/current/ does not verify. `coldpass run` rebuilds it.", *faults]))
        _add_pages(new, Path(scratch, "pages"))
        refuse_leaks(project, run, new.folder)
        if any(entry.name == name for entry in entries):
            keep_replies(project, target)
        if target.exists():
            target.rename(Path(scratch, "old"))
        project.published.mkdir(exist_ok=True)
        new.folder.rename(target)
    others = [entry for entry in entries if entry.name != name]
    write_index(project, [*others, Entry(name, manifest.date, run.model, run.suite, manifest.partial)])
    return manifest


def _refuse_unfit(run: Run, *, reveal: bool) -> None:
    if run.heldout and not reveal:
        raise Problem(
            f"The suite {run.suite} is held out, and a published run shows its tickets, vectors and references to "
            "everyone, models in training too. Pass --reveal-heldout if that is meant."
        )
    unversioned = [name for name, arm in run.arms.items() if not arm.version]
    if run.by_agent and unversioned:
        raise Problem(
            f"An agent's rates mean little without the framework's version. Give `toolchain.version` in "
            f"conf/arm/{unversioned[0]}.yaml, and run again: that starts no agent."
        )


def _time_of_publishing(project: Project, target: Path) -> str:
    """A run that replaces itself, as for a better note, keeps its place in the history."""
    with suppress(Problem, FileNotFoundError):
        replaced = read_json(target / MANIFEST, Manifest)
        is_same = all(replaced.files.get(name) == hash_file(project.current / name) for name in ("run.json", *RECORDS))
        if is_same and replaced.published:
            return replaced.published
    return utc_date(datetime.now(UTC).isoformat())


def _write_records(project: Project, run: Run, folder: Path, note: str, published: str) -> Manifest:
    corpus = {suite.name: sealed_files(project, suite.name) for suite in run.suites}
    tasks = load_suites(corpus).tasks
    questions = {name: task.question for name, task in tasks.items()}
    if hash_data(questions) != run.seal or any(task != task_facts(tasks[task.id]) for task in run.covered):
        raise Problem(f"The suite {run.suite} has changed since the run. Run it again: stored replies cost nothing.")

    files = {f"cards/{cell.name}.md": cell.card.encode() for cell in run.cells}
    for suite, content in corpus.items():
        files |= {f"corpus/{suite}/{path}": data for path, data in content.items()}
    write_files(folder, {path: files[path] for path in record_paths(run, list(files))})
    for name in ("run.json", *RECORDS):
        shutil.copyfile(project.current / name, folder / name)

    manifest = Manifest(
        format=FORMAT,
        date=newest_reply(folder),
        commit=_git(project, "rev-parse", "--verify", "--quiet", "HEAD") or None,
        uncommitted=bool(_git(project, "status", "--porcelain", "--", ".", ":!runs", ":!dvc.lock", ":!params.yaml")),
        other_trials=_other_trials(project, run),
        partial=run.partial,
        questions=questions,
        files={path: hash_file(folder / path) for path in files_of(folder)},
        published=published,
        note=note,
    )
    write_json(folder / MANIFEST, manifest)
    return manifest


def _add_pages(new: FoundRun, scratch: Path) -> None:
    """They are drawn from the records, and never copied, so what is published verifies."""
    scratch.mkdir()
    draw_pages(new, scratch)
    for path in files_of(scratch):
        (new.folder / path).parent.mkdir(exist_ok=True)
        (scratch / path).replace(new.folder / path)


def _other_trials(project: Project, run: Run) -> int:
    """A reader should know if this run may be the best of several."""
    asked = {draw.reply.key for draw in read_lines(project.current / RECORDS[0], Draw)}
    replies = Replies(project)
    trials = set()
    for key in set(replies) - asked:
        request = replies[key].request
        if msgspec.structs.replace(request, trial=run.trial).key in asked:
            trials.add(request.trial)
    return len(trials)


def _git(project: Project, *arguments: str) -> str:
    ended = subprocess.run(["git", *arguments], cwd=project.root, capture_output=True, check=False)
    return ended.stdout.decode().strip()
