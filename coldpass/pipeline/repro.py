"""Run the stages through DVC."""

import logging
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import psutil

from coldpass.arms.cards import ABLATION, read_card
from coldpass.arms.toolchain import install
from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.pipeline.owner import LOCK_HOLDER, SECONDS_BETWEEN_LOOKS
from coldpass.project.compose import compose
from coldpass.project.config import Config
from coldpass.project.layout import Project
from coldpass.project.load import arm_names
from coldpass.runs.study import Study
from coldpass.signals import handling_stops


def run_pipeline(project: Project, config: Config, params: str) -> bool:
    """False when a stage has failed, and has said why."""
    study = Study(project, config)  # A mistyped suite or task is refused here, before anything is written.
    for arm in study.arms.values():
        install(arm, project.home)
    with project.alone():
        with replacing(project.root / "params.yaml") as file:
            file.write(params.encode())
        _clear_emptied_locks(project)
        return _reproduce_until_stopped(project)


def _clear_emptied_locks(project: Project) -> None:
    """DVC rewrites these files in place. A kill at that moment leaves one empty, and DVC then refuses to run."""
    for name in (".dvc/tmp/rwlock", "dvc.lock"):
        lock = project.root / name
        if lock.exists() and lock.stat().st_size == 0:
            lock.unlink()


def _reproduce_until_stopped(project: Project) -> bool:
    """DVC runs on a thread of its own: on the main one it would ignore SIGINT, and could be cut off in mid-write."""
    stops: list[int] = []
    with handling_stops(stops.append), ThreadPoolExecutor(1) as thread:
        reproducing = thread.submit(_reproduce, project)
        while not wait([reproducing], timeout=SECONDS_BETWEEN_LOOKS).done:
            if stops:
                _stop_stages()
        if stops and reproducing.exception():
            with project.one_stage():  # The signal may have ended only the shell around the stage.
                raise KeyboardInterrupt
    return reproducing.result()


def _stop_stages() -> None:
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            if "stages/" in " ".join(child.cmdline()):
                child.terminate()


def _reproduce(project: Project) -> bool:
    # The stages start `python` from PATH, and must get this one even if its environment is not activated.
    os.environ["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ.get("PATH", os.defpath)])
    os.environ["DVC_NO_ANALYTICS"] = "1"
    os.environ[LOCK_HOLDER] = str(os.getpid())
    os.chdir(project.root)
    from dvc.exceptions import DvcException
    from dvc.repo import Repo, lock_repo
    from dvc.stage.exceptions import StageCmdFailedError

    logging.getLogger("dvc").setLevel(logging.ERROR)
    try:
        with Repo(str(project.root)) as repo, lock_repo(repo):
            # Given a target, DVC reads params.yaml a second time, which is slow.
            own_file = os.path.join(repo.root_dir, "dvc.yaml")
            is_only_pipeline = {stage.path for stage in repo.index.stages} == {own_file}
            repo.reproduce("dvc.yaml", all_pipelines=is_only_pipeline)
    except DvcException as error:
        cause = error.__cause__
        if isinstance(cause, StageCmdFailedError) and str(cause).endswith("exited with 1"):
            return False
        raise Problem(f"DVC: {error}{f': {cause}' if cause else ''}") from None
    return True


def ablation_overrides(project: Project, arm: str, overrides: Sequence[str]) -> list[str]:
    """The whole run's overrides. An ablation that cannot be made is refused here, before it replaces a finished run."""
    if arm not in arm_names(project):
        raise Problem(f"There is no arm named {arm}. conf/arm/ has: {', '.join(arm_names(project))}.")
    if read_card(project.root, arm) is None:
        raise Problem(f"{arm} has no card to ablate. Write cards/{arm}.md, with a heading for each section.")
    for override in overrides:
        if override.lstrip("+~").partition("=")[0] in ("arm", "card"):
            raise Problem(f"`coldpass ablate` chooses the arm and its cards itself. Leave out {override}.")
    whole = [*overrides, f"arm={arm}", f"card=[full,{ABLATION}]"]
    Study(project, compose(project, whole)[0])
    return whole
