"""The stage that always runs: nothing is bought until the corpus, the cards and the toolchains are seen to be sound."""

import glob
import shutil
import sys

from coldpass.arms.cards import BUILT_IN, check_source
from coldpass.corpus.seal import read_sealed
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.models.secrets import refuse_secrets
from coldpass.runs import inputs
from coldpass.runs.config import read_params
from coldpass.runs.deterministic import framework_bugs, judge_deterministic
from coldpass.runs.folder import FINISHED, REPORT, write_json
from coldpass.runs.judging import Judging
from coldpass.runs.log import Work, log, start_log
from coldpass.runs.probe import try_toolchains
from coldpass.runs.project import Project
from coldpass.runs.published import keep_replies
from coldpass.runs.study import Study


def preflight(project: Project) -> None:
    start_log(project)
    stamp = None
    try:
        config = read_params(project)
        refuse_secrets(config.model, (project.root / "params.yaml").read_text())
        read_sealed(project.root)
        study = Study(project, config)
        _refuse_absent_cards(study)
        _say_what_is_left_out(study)
        for arm in study.arms.values():
            check_source(project.root, arm, project.home)
        with Judging(project, config, study.arms) as judging:
            judged = judge_deterministic(judging, study.deterministic, study.arms)
            try:
                untried = try_toolchains(project, judging, study.suite, study.tasks.values(), study.arms)
            except Problem as problem:  # A bug in the framework may be why a reference fails.
                raise Problem(f"{framework_bugs(judged)}\n{problem}".lstrip()) from None
        stages = {
            "generate": inputs.generate_inputs(study),
            "judge": inputs.judge_inputs(study, judging),
            "repair": inputs.repair_inputs(study, judging),
        }
        stages["report"] = inputs.report_inputs(study, judging, untried, judged) | {"earlier": hash_data(stages)}
        stamp = hash_data(stages["report"])
    finally:
        _retire(project, stamp)
    for stage, content in stages.items():
        write_json(project.current / "inputs" / f"{stage}.json", content)
    log(project, Work("preflight", verdicts=judging.computed))


def _retire(project: Project, stamp: str | None) -> None:
    """A report of other inputs must not look current while this run is under way, or after it has failed."""
    finished = project.current / FINISHED
    unchanged = finished.exists() and finished.read_text().strip() == stamp
    if not (stamp and unchanged and project.kept(stamp).exists()):
        try:
            # `dvc pull` brings a run's replies without the store, and the next stage may delete them.
            keep_replies(project, project.current)
        except Problem as problem:
            raise Problem(f"{problem} Restore the file with `dvc checkout --force`, or delete it.") from None
    if stamp and unchanged:
        write_json(project.kept(stamp), True)
        return
    if finished.exists():
        shutil.rmtree(project.previous, ignore_errors=True)
        shutil.copytree(project.current, project.previous)
    for name in (FINISHED, *REPORT):
        (project.current / name).unlink(missing_ok=True)


def _refuse_absent_cards(study: Study) -> None:
    """The config may have been composed while the file was there."""
    for name in study.config.card:
        if name not in BUILT_IN and not any(study.project.root.glob(f"cards/*.{glob.escape(name)}.md")):
            raise Problem(
                f"The card {name} is chosen, but there is no cards/<arm>.{name}.md."
                " A queued experiment sees only the files that git tracks."
            )


def _say_what_is_left_out(study: Study) -> None:
    for name in study.unused:
        print(f"{name} is left out: it has none of the chosen cards, or can take none of the tasks.", file=sys.stderr)
    for name, left_out in {cell.arm: cell.left_out for cell in study.cells}.items():
        for reason in dict.fromkeys(left_out.values()):
            tasks = ", ".join(task for task, why in left_out.items() if why == reason)
            print(f"{name} leaves out {tasks}: {reason}.", file=sys.stderr)
