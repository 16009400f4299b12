"""From a model's reply to a task, whose expected values come from running its solution."""

import re
from typing import Any, NamedTuple

import msgspec

from coldpass.arms.arm import Arm
from coldpass.authoring.draft.brief import Brief
from coldpass.corpus.files import VectorLine
from coldpass.corpus.load import load_suite
from coldpass.corpus.parse import Content, parse_json, parse_yaml
from coldpass.corpus.types import conform, parse_type
from coldpass.corpus.write import task_file, vectors_file
from coldpass.errors import Problem
from coldpass.judge.driver import Answer
from coldpass.judge.job import Job
from coldpass.judge.reading.thinking import without_thinking
from coldpass.judge.rejections import rejection, shows_broken_code
from coldpass.records.replies import Reply
from coldpass.records.tasks import Function, NeutralTask, Vector
from coldpass.records.verdicts import Verdict
from coldpass.verdicts.jobs import reference_job
from coldpass.verdicts.pool import JudgePool

_HEADING = re.compile(r"(?m)^[ \t#*]*=== *([\w.]+) *===[ \t*]*$")
_FENCED = re.compile(r"(?s)\A(`{3,})\w*\n(.*?)\n\1(?:\n[^`]*)?\Z")


class Dropped(Exception):
    def __init__(self, reason: str, detail: object = "") -> None:
        self.reason = reason
        """One of a few, by which the dropped tasks are counted."""
        self.detail = " ".join(str(detail).split())[:300]


class Proposal(NamedTuple):
    folder: str
    files: Content
    reference: Job

    @property
    def task(self) -> NeutralTask:
        return self.reference.neutral


def source_of(reply: Reply) -> str:
    """Stands in `task.yaml`, so that a second run of the command knows its own tasks again."""
    return f"draft/{reply.key[:16]}"


def read_proposal(brief: Brief, reply: Reply, arm: Arm) -> Proposal:
    """Its vectors have no results yet, whatever the model said of them."""
    if reply.stop != "end":
        raise Dropped("unreadable", "the reply was cut off" if reply.stop == "length" else "the model refused")
    given = _sections(reply.text)
    try:
        for name in ("task.yaml", "ticket.md", "vectors.json"):
            if name not in given:
                raise Problem(f"it has no {name}")
        files = {path: data for path, data in given.items() if path == "ticket.md"}
        files["task.yaml"] = _labelled(given["task.yaml"], brief, reply)
        lines = msgspec.convert(parse_json(given["vectors.json"], "vectors.json"), list[VectorLine])
        files["vectors.json"] = vectors_file({"call": line.call, "args": line.args} for line in lines)
        files |= {f"reference/{arm.name}/{path}": data for path, data in given.items() if path.endswith(".py")}
        return _load(_folder_name(given["ticket.md"].decode(), brief), files, arm)
    except (Problem, msgspec.ValidationError, UnicodeEncodeError) as error:
        raise Dropped("unreadable", error) from None


def _sections(text: str) -> Content:
    parts = _HEADING.split(without_thinking(text.replace("\r\n", "\n")))[1:]
    sections = {}
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        body = body.strip("\n").rstrip()
        if fenced := _FENCED.match(body):
            body = fenced[2]
        sections[name] = f"{body}\n".encode(errors="replace")
    return sections


def _labelled(content: bytes, brief: Brief, reply: Reply) -> bytes:
    """Of the model's own file, only the category and the signatures are taken."""
    spec = parse_yaml(content, "task.yaml", _Proposed)
    return task_file(
        tier=brief.tier,
        category=spec.category,
        features=[brief.feature] if brief.feature else None,
        source=source_of(reply),
        credit=f"Model-written, by {reply.model or reply.request.model}",
        records=spec.records or None,
        functions=spec.functions,
    )


class _Proposed(msgspec.Struct, frozen=True):
    functions: list[Function]
    category: str = "drafted"
    records: dict[str, dict[str, str]] = {}


def _folder_name(ticket: str, brief: Brief) -> str:
    words = re.findall("[a-z0-9]+", ticket.partition("\n")[0].lower())
    telling = [word for word in words if word not in ("a", "an", "the", "of", "s")]
    return "-".join(telling[:5])[:60] or brief.name


def _load(folder: str, files: Content, arm: Arm) -> Proposal:
    suite = load_suite("draft", {f"{folder}/{path}": data for path, data in files.items()}, draft=True)
    reference = suite.references[folder].get(arm.name, {})
    return Proposal(folder, files, reference_job(suite.tasks[folder], reference, arm))


def with_results(proposal: Proposal, pool: JudgePool) -> Proposal:
    job = proposal.reference
    answers = pool.judge.answers(job)
    if isinstance(answers, Verdict):
        raise Dropped("its solution fails", answers.feedback)
    lines = [_line(job, vector, answer) for vector, answer in zip(job.neutral.vectors, answers, strict=True)]
    unique = list({repr(line): line for line in lines}.values())
    try:
        return _load(proposal.folder, proposal.files | {"vectors.json": vectors_file(unique)}, job.arm)
    except Problem as problem:
        raise Dropped("its solution fails", problem) from None


def _line(job: Job, vector: Vector, answer: Answer) -> dict[str, Any]:
    task = job.neutral
    line: dict[str, Any] = {"call": vector.call} if len(task.functions) > 1 else {}
    line["args"] = vector.args
    if (
        answer.kind == "error"
        and rejection(job.arm, answer.raw) is not None
        and not shows_broken_code(job.arm, answer.raw)
    ):
        return line | {"rejects": True}
    if answer.kind != "value":
        raise Dropped("its solution fails", answer.content)
    try:
        returns = parse_type(task.function(vector.call).returns, task.records)
        return line | {"expect": conform(answer.content, returns, "its result")}
    except ValueError as error:
        raise Dropped("its solution fails", error) from None
