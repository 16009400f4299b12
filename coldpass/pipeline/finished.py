"""The mark of a finished run, and the epoch that decides whether DVC may reuse a stage's earlier outputs.

DVC restores outputs from its own cache whenever a stage's inputs recur, whoever wrote them. So each stage's inputs
hold an epoch, which lasts only while every run ends in a report and nothing touches its files. In a new epoch every
stage runs again, from the store.
"""

import secrets
import shutil
from pathlib import Path

from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.hashing import hash_data, hash_file
from coldpass.project.layout import FINISHED_NOTES, Project
from coldpass.replies.stored import keep_replies
from coldpass.runs.folder import FINISHED, RECORDS, REPORT


def mark_finished(project: Project, stamp: str, epoch: str) -> None:
    """`stamp` is the hash of the inputs that the report answers."""
    (project.current / FINISHED).write_text(stamp + "\n")
    with replacing(_note(project)) as file:
        file.write(epoch.encode())


def make_way(project: Project, stamp: str) -> str:
    """Clear runs/current/ for the run with this stamp, unless it holds that very run. Gives the epoch."""
    finished = project.current / FINISHED
    old_stamp = finished.read_text().strip() if finished.exists() else None
    note = _note(project) if old_stamp else None
    epoch = note.read_text() if note and note.exists() else None
    if epoch and old_stamp == stamp:
        return epoch

    try:
        # `dvc pull` brings a run's replies without the store, and the next stage may delete them.
        keep_replies(project, project.current)
    except Problem as problem:
        raise Problem(f"{problem} Restore the file with `dvc checkout --force`, or delete it.") from None
    if old_stamp and old_stamp != stamp:
        shutil.rmtree(project.previous, ignore_errors=True)
        shutil.copytree(project.current, project.previous)
    # A report of other inputs must not look current while this run is under way, or after it has failed.
    for name in (FINISHED, *REPORT):
        (project.current / name).unlink(missing_ok=True)
    return epoch or secrets.token_hex(8)


def _note(project: Project) -> Path:
    """Named for the content of runs/current/. It holds the epoch in which a report stage left just that content."""
    paths = [project.current / name for name in (FINISHED, *RECORDS, *REPORT)]
    content = hash_data({path.name: hash_file(path) for path in paths if path.exists()})
    return project.store / FINISHED_NOTES.replace("*", content)
