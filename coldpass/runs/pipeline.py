"""Run the stages through DVC."""

import logging
import os
import sys

from coldpass.arms.toolchain import install
from coldpass.errors import Problem
from coldpass.models.request import request_maker
from coldpass.runs.config import Config
from coldpass.runs.project import Project
from coldpass.runs.study import load_arms


def run_pipeline(project: Project, config: Config, params: str) -> bool:
    """False when a stage has failed, and has said why."""
    request_maker(config.model)
    for arm in load_arms(project, config).values():
        install(arm, project.home)
    with project.alone():
        (project.root / "params.yaml").write_text(params, encoding="utf-8")
        return _reproduce(project)


def _reproduce(project: Project) -> bool:
    # The stages start `python` from PATH, and must get this one even if its environment is not activated.
    os.environ["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ.get("PATH", os.defpath)])
    os.environ["DVC_NO_ANALYTICS"] = "1"
    os.chdir(project.root)
    from dvc.exceptions import DvcException
    from dvc.repo import Repo
    from dvc.stage.exceptions import StageCmdFailedError

    logging.getLogger("dvc").setLevel(logging.ERROR)
    try:
        with Repo(str(project.root)) as repo:
            repo.reproduce("dvc.yaml")
    except DvcException as error:
        cause = error.__cause__
        if isinstance(cause, StageCmdFailedError) and str(cause).endswith("exited with 1"):
            return False
        raise Problem(f"DVC: {error}{f': {cause}' if cause else ''}") from None
    return True
