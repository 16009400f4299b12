"""What each of an agent's requests starts from."""

from msgspec.structs import replace

from coldpass.judge.job import Job
from coldpass.models.agent import Desk, Desks
from coldpass.records import Request
from coldpass.runs.judging import Judging
from coldpass.runs.published import Replies
from coldpass.runs.study import Study


def make_desks(study: Study, replies: Replies, attempt: int) -> Desks:
    """Every scaffold is built before any agent starts."""
    tasks = {key: study.tasks[task] for task, key in study.scaffolds.items()}
    with Judging(study.project, study.config, study.arms) as judging:
        jobs = ((key, Job(task, {}, study.arms[task.arm])) for key, task in tasks.items() if attempt == 1)
        scaffolds = dict(judging.scaffolds(jobs, study.scaffolds))

    def desk(request: Request) -> Desk:
        assert request.workspace
        arm = study.arms[tasks[request.workspace.scaffold].arm]
        words = judging.toolchains[arm.name].words[arm.name]
        if request.attempt == 1:
            return Desk(arm, words, scaffolds[request.workspace.scaffold], {})
        workspace = replace(request.workspace, after="")
        first = replies[replace(request, messages=request.messages[:2], attempt=1, workspace=workspace).key]
        return Desk(arm, words, first.scaffold, first.changes)

    return desk
