"""The Python API. It imports what it needs when it is called, since every command loads it."""

import os
from typing import Any, NamedTuple

from coldpass.errors import Problem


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

    from coldpass.report.scores import score_run
    from coldpass.report.spreadsheet import rows
    from coldpass.report.summarise import summarise
    from coldpass.runs.named import open_run

    with open_run(run if isinstance(run, str) else os.path.abspath(run)) as named:
        scores = score_run(named.run, named.samples())
        summary = msgspec.to_builtins(summarise(named.run, scores), str_keys=True)
        return LoadedRun(summary, list(rows(named.run, scores, named.samples(), texts=texts)))


def judge_reply(
    reply: str, *, suite: str, task: str, arm: str, project: str | os.PathLike[str] | None = None
) -> dict[str, Any]:
    """Judge a model's reply as a run would. Gives `passed`, `outcome`, `feedback` and the files of the `candidate`.

    The default project is the one around the current folder, or else the bundled suites and arms.
    """
    from pathlib import Path

    from coldpass.runs.answers import LONGEST_ANSWER, require_takeable, told
    from coldpass.runs.compose import local_arms
    from coldpass.runs.judging import Judging, job_for
    from coldpass.runs.probe import try_toolchains
    from coldpass.runs.project import TEMPLATE, Project
    from coldpass.runs.study import sealed_suite

    own = Project.near() if project is None else Project.find(Path(project).resolve())
    where = own or Project(TEMPLATE, TEMPLATE)
    tasks = sealed_suite(where, suite)
    config, arms = local_arms(where, [arm], [])
    try:
        asked = next(one for one in tasks.tasks.values() if task in (one.id, *one.aliases))
        require_takeable(asked, arms[arm])
    except (StopIteration, ValueError) as error:
        raise Problem(str(error) or f"The suite {suite} has no task {task}.") from None
    if len(reply) > LONGEST_ANSWER:
        raise Problem(f"A reply may have {LONGEST_ANSWER:,} characters.")
    with Judging(where, config, arms, cache=own is not None) as judging:
        try_toolchains(where, judging, tasks, [asked], arms)
        files, verdict = next(judging.verdicts([job_for(reply.encode(errors="replace").decode(), asked, arms[arm])]))
    return told(verdict) | {"candidate": files}
