"""The Python API. It imports what it needs when it is called, since every command loads it."""

import os
from typing import Any, NamedTuple


class LoadedRun(NamedTuple):
    summary: dict[str, Any]
    """As in summary.json, worked out again from the records."""
    attempts: list[dict[str, Any]]
    """A row for each attempt, with the columns of attempts.csv."""


def load_run(run: str | os.PathLike[str], *, texts: bool = False) -> LoadedRun:
    """Load a folder; in a project, also a published name, `current`, `previous` or a DVC experiment.

    With `texts`, each row also has its `reply` and its `feedback`.
    """
    import msgspec

    from coldpass.measures.samples import score_run
    from coldpass.measures.summary import summarise
    from coldpass.report.spreadsheet import rows
    from coldpass.runs.find import open_run

    with open_run(run if isinstance(run, str) else os.path.abspath(run)) as named:
        scores = score_run(named.run, named.samples())
        summary = msgspec.to_builtins(summarise(named.run, scores), str_keys=True)
        return LoadedRun(summary, list(rows(named.run, scores, named.samples(), texts=texts)))


def judge_reply(
    reply: str, *, suite: str, task: str, arm: str, project: str | os.PathLike[str] | None = None
) -> dict[str, Any]:
    """Judge a model's reply as a run would. Gives `passed`, `outcome`, `feedback` and the files of the `candidate`.

    The default project is the one around the current folder, or else the bundled suites and arms.
    Any number of threads may call this. The judge is set up once, and again after the project or its toolchain changes.
    """
    from pathlib import Path

    from coldpass.project.layout import Project
    from coldpass.verdicts.jsonl import told
    from coldpass.verdicts.reply_judge import judge_one

    own = Project.near() if project is None else Project.find(Path(project).resolve())
    files, verdict = judge_one(reply, own, suite, task, arm)
    return told(verdict) | {"candidate": dict(files)}
