"""`judge`."""

from pathlib import Path
from typing import Annotated

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.run import Overrides
from coldpass.errors import Problem


def judge(
    file: Annotated[Path, typer.Argument(help="JSON lines, each with task_id and reply, solution or completion.")],
    suite: Annotated[str, typer.Option()],
    arm: Annotated[str, typer.Option()],
    out: Annotated[Path, typer.Option(help="Each input line, with passed, outcome and feedback added.")],
    overrides: Overrides = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Default: one for each core.")] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor write stored verdicts.")] = False,
    keep: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each work folder there, with the commands that ran.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Judge answers that were made elsewhere."""
    import tempfile

    from coldpass.project.compose import compose
    from coldpass.project.layout import Project
    from coldpass.project.load import load_arms, sealed_suite
    from coldpass.verdicts.jsonl import judge_answers, read_answers
    from coldpass.verdicts.kept import keep_work_folders, require_empty
    from coldpass.verdicts.pool import JudgePool
    from coldpass.verdicts.probe import try_toolchains

    if out.exists() and (not out.is_file() or out.samefile(file)):
        raise Problem(f"--out {out} must be a plain file, and not the one that holds the answers.")
    if keep:
        require_empty(keep)
    project = Project.find()
    config = compose(project, [f"arm=[{arm}]", *(overrides or [])])[0]
    arms = load_arms(project, config, [arm])
    tasks = sealed_suite(project, suite)
    with tempfile.TemporaryFile("w+", encoding="utf-8") as copy:
        answers = read_answers(file, tasks, arms[arm], copy)
        with JudgePool(project, config, arms, jobs=jobs, cache=not no_cache) as pool:
            try_toolchains(project, pool, tasks, {task.id: task for task, _ in answers.about}.values(), arms)
            tried = pool.computed
            outcomes = judge_answers(pool, arms[arm], answers, out)
            if keep:
                kept = keep_work_folders(project, pool, arms[arm], answers, keep)
                print(f"Kept {kept} candidates in {keep}. Each step's commands.sh runs it again, with no sandbox.")
    total = outcomes.total()
    computed = pool.computed - tried
    emit(as_json, passed=outcomes["pass"], total=total, outcomes=outcomes, verdicts_computed=computed)
    counts = ", ".join(f"{outcome} {count}" for outcome, count in outcomes.most_common())
    print(f"{outcomes['pass']} of {total} passed ({counts}). Verdicts computed: {computed}.")
    print(f"Wrote {out}{', judged without a sandbox' if config.sandbox == 'off' else ''}.")
