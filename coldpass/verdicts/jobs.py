"""From a reply or a reference to the job that judges it."""

from coldpass.arms.arm import Arm
from coldpass.errors import Problem
from coldpass.judge import feedback
from coldpass.judge.extract import extract, has_fence
from coldpass.judge.job import Job
from coldpass.records.files import Files
from coldpass.records.replies import Form, Reply
from coldpass.records.tasks import Task
from coldpass.records.verdicts import Verdict
from coldpass.sandbox.tree import as_changes, as_texts


def job_for(reply: str, task: Task, arm: Arm) -> tuple[Files, Job | Verdict]:
    """A reply's candidate with its job, or with its verdict where no toolchain is needed for that."""
    files = extract(reply, task, arm)
    missing = [path for path in arm.paths(task) if path not in files]
    if not missing:
        return files, Job(task, files, arm)
    if len(arm.paths(task)) > 1 and has_fence(reply):
        return files, Verdict("missing_file", False, feedback.missing_files(missing))
    return files, Verdict("no_code", False, feedback.NO_CODE)


def job_for_answer(text: str, form: Form, task: Task, arm: Arm) -> tuple[Files, Job | Verdict]:
    """Code is looked for only in a reply. The other forms are code as they stand."""
    if form == "reply":
        return job_for(text, task, arm)
    code = text.removeprefix("\ufeff")
    if form == "completion":
        code = (task.prompt or task.ticket_for(arm.name)) + text
    if not code.strip():
        return {}, Verdict("no_code", False, feedback.NO_CODE)
    files = {arm.paths(task)[0]: code}
    return files, Job(task, files, arm)


def job_for_reply(reply: Reply, task: Task, arm: Arm) -> tuple[Files, Job | Verdict]:
    if task.kind != "project":
        return job_for_answer(reply.text, reply.form, task, arm)
    files = as_texts(reply.changes)
    job = Job(task, files, arm, scaffold=reply.scaffold, changes=reply.changes)
    return files, job if files else Verdict("no_code", False, feedback.NO_CHANGE)


def reference_job(task: Task, reference: Files, arm: Arm) -> Job:
    if task.kind == "project":
        return Job(task, reference, arm, changes=as_changes(reference))
    paths = arm.paths(task)
    if sorted(reference) != sorted(paths):
        folder = f"{task.id}/reference/{arm.name}/"
        raise Problem(f"{folder} must hold just {', '.join(paths)}, but it holds {', '.join(reference)}.")
    return Job(task, {path: reference[path] for path in paths}, arm)
