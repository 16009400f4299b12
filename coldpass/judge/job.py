"""All that a verdict depends on, by content, so that it can be sent to another machine."""

from coldpass.arms.arm import Arm
from coldpass.hashing import hash_data
from coldpass.records.base import Record
from coldpass.records.files import Changes, Files, Tree
from coldpass.records.tasks import NativeTask, NeutralTask, ProjectTask, Task


class Job(Record, frozen=True):
    task: Task
    files: Files
    arm: Arm
    hasty: bool = False
    """Only the outcome and the feedback are wanted, so the results end at the first vector that fails."""
    scaffold: Tree | None = None
    """None has a project task's set-up make a new one."""
    changes: Changes = {}

    @property
    def token(self) -> str:
        """Marks the driver's lines among the candidate's. It is the same every time, yet no candidate can hold it."""
        return hash_data([self.task.question, self.files])[:24]

    @property
    def neutral(self) -> NeutralTask:
        assert self.task.kind == "neutral"
        return self.task

    @property
    def native(self) -> NativeTask:
        assert self.task.kind == "native"
        return self.task

    @property
    def project(self) -> ProjectTask:
        assert self.task.kind == "project"
        return self.task
