"""Copy the finished run to `runs/published/<name>/`, for git."""

import re
import shutil
from pathlib import Path

from coldpass.errors import Problem
from coldpass.records import FORMAT
from coldpass.runs.folder import FINISHED, RECORDS, REPORT, read_run, read_samples, write_json
from coldpass.runs.project import Project
from coldpass.runs.published import Entry, Index, read_index


def publish(project: Project, name: str, *, replace: bool) -> Path:
    if not re.fullmatch(r"\w[\w.-]{0,99}", name) or name in ("current", "previous", "index.json"):
        raise Problem("A run's name has letters, digits, `.`, `_` and `-`, and is not `current` or `previous`.")
    if not (project.current / FINISHED).exists():
        raise Problem("runs/current/ holds no finished run. `coldpass run` makes or resumes one.")
    folder, run = project.published / name, read_run(project.current)
    if folder.exists() and not replace:
        raise Problem(f"A run named {name} is published already. Choose another name, or pass --replace.")
    date = max(one.reply.date for s in read_samples(project.current) for one in (s.first, s.second) if one)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for file in (*RECORDS, *REPORT):
        shutil.copyfile(project.current / file, folder / file)
    others = [entry for entry in read_index(project).runs if entry.name != name]
    write_json(project.published / "index.json", Index(FORMAT, [*others, Entry(name, date, run.model, run.suite)]))
    return folder
