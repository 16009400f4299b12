"""What each of an agent's requests starts from."""

from msgspec.structs import replace

from coldpass.judge.job import Job
from coldpass.models.agents.agent import AgentSetup, AgentSetups
from coldpass.records.replies import Reply, Request
from coldpass.replies.stored import Replies
from coldpass.runs.study import Study
from coldpass.verdicts.pool import JudgePool


def agent_setups(study: Study, replies: Replies, attempt: int) -> AgentSetups:
    """Every scaffold is built before any agent starts."""
    tasks = {study.scaffolds[task.id]: task for task in study.tasks.values() if task.kind == "project"}
    with JudgePool(study.project, study.config, study.arms) as pool:
        jobs = ((key, Job(task, {}, study.arms[task.arm])) for key, task in tasks.items() if attempt == 1)
        scaffolds = dict(pool.scaffolds(jobs, study.scaffolds))

    def setup(request: Request) -> AgentSetup:
        assert request.workspace
        arm = study.arms[tasks[request.workspace.scaffold].arm]
        words = pool.toolchains[arm.name].words[arm.name]
        if request.attempt == 1:
            return AgentSetup(arm, words, scaffolds[request.workspace.scaffold], {})
        before = _reply_before(request, replies)
        return AgentSetup(arm, words, before.scaffold, before.changes)

    return setup


def _reply_before(request: Request, replies: Replies) -> Reply:
    """Each request names the reply before it by a checksum, so the chain is followed from its start."""
    assert request.workspace
    after = ""
    for attempt in range(1, request.attempt):
        workspace = replace(request.workspace, after=after)
        earlier = replace(request, messages=request.messages[: 2 * attempt], attempt=attempt, workspace=workspace)
        reply = replies[earlier.key]
        after = reply.checksum
    return reply
