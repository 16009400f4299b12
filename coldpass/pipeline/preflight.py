"""The stage that always runs: nothing is bought until the corpus, the cards and the toolchains are seen to be sound."""

import glob
import sys
from concurrent.futures import ThreadPoolExecutor

from coldpass.arms.cards import BUILT_IN, check_source
from coldpass.corpus.seal import read_sealed
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.models.keys.secrets import refuse_secrets
from coldpass.pipeline import inputs
from coldpass.pipeline.finished import make_way
from coldpass.project.config import read_params
from coldpass.project.layout import Project
from coldpass.replies.stored import Replies
from coldpass.replies.supplied_lines import SuppliedLines
from coldpass.runs.log import Work, log, start_log
from coldpass.runs.study import Study
from coldpass.sandbox.selftest import require_confinement
from coldpass.verdicts.deterministic import framework_bugs, judge_deterministic
from coldpass.verdicts.native_probe import require_failing_tests
from coldpass.verdicts.pool import JudgePool
from coldpass.verdicts.probe import try_toolchains


def preflight(project: Project) -> None:
    """The last run stays where it is until this one has passed."""
    start_log(project)
    config = read_params(project)
    refuse_secrets(config.model, (project.root / "params.yaml").read_text())
    read_sealed(project.root)
    study = Study(project, config)
    _refuse_absent_cards(study)
    _say_what_is_left_out(study)
    if config.model.reads_file:
        _check_reply_file(study)
    for arm in study.arms.values():
        check_source(project.root, arm, project.home)
    if config.sandbox != "off" and config.model.runs_program:
        require_confinement("host")
    with ThreadPoolExecutor(1) as thread, JudgePool(project, config, study.arms) as pool:
        generate_inputs = thread.submit(inputs.generate_inputs, study)  # While the toolchains are tried.
        try:
            untried = try_toolchains(project, pool, study.suite, study.tasks.values(), study.arms)
        except Problem as problem:  # A bug in the framework may be why a reference fails.
            bugs = framework_bugs(judge_deterministic(pool, study.deterministic, study.arms))
            raise Problem(f"{bugs}\n{problem}".lstrip()) from None
        require_failing_tests(pool, study.suite, study.tasks.values(), study.arms)
        judged = judge_deterministic(pool, study.deterministic, study.arms)

    stages = {
        "generate": generate_inputs.result(),
        "judge": inputs.judge_inputs(study, pool),
        "repair": inputs.repair_inputs(study, pool),
    }
    stages["report"] = inputs.report_inputs(study, pool, untried, judged) | {"earlier": hash_data(stages)}
    epoch = make_way(project, stamp=hash_data(stages["report"]))
    for stage, content in stages.items():
        inputs.write(project, stage, content, epoch)
    log(project, Work("preflight", verdicts=pool.computed))


def _refuse_absent_cards(study: Study) -> None:
    """The config may have been composed while the file was there."""
    for name in study.config.card:
        if name not in BUILT_IN and not any(study.project.root.glob(f"cards/*.{glob.escape(name)}.md")):
            raise Problem(
                f"The card {name} is chosen, but there is no cards/<arm>.{name}.md."
                " A queued experiment sees only the files that git tracks."
            )


def _check_reply_file(study: Study) -> None:
    lines = SuppliedLines(study, Replies(study.project))
    lines.name_passed_over()
    if lines.path and not lines.path.exists():
        print(f"There is no file {lines.path}, so only stored replies can serve.", file=sys.stderr)
    if study.old_results:
        for notice in study.old_results.notices:
            print(notice, file=sys.stderr)


def _say_what_is_left_out(study: Study) -> None:
    for name in study.unused:
        print(f"{name} is left out: it has none of the chosen cards, or can take none of the tasks.", file=sys.stderr)
    for name, left_out in {cell.arm: cell.left_out for cell in study.cells}.items():
        for reason in dict.fromkeys(left_out.values()):
            tasks = ", ".join(task for task, why in left_out.items() if why == reason)
            print(f"{name} leaves out {tasks}: {reason}.", file=sys.stderr)
