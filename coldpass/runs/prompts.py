"""What the model is told. Every word enters a reply's key, so changing one makes users buy their replies again."""

from coldpass.arms.arm import Arm
from coldpass.arms.modules import modules_of
from coldpass.arms.render import signatures
from coldpass.records.replies import Message
from coldpass.records.runs import Attempt
from coldpass.records.tasks import NeutralTask, Task

BLIND = "That answer failed."
CUT_OFF = "Your reply was cut off at the token limit."
STOPPED = {"timeout": "You were stopped at the time limit.", "output_limit": "You wrote more than is allowed."}


def ticket_prompt(task: Task, arm: Arm) -> str:
    paths = arm.paths(task)
    ticket = task.ticket_for(arm.name)
    if task.kind != "neutral" or not task.signatures:
        if len(paths) <= 1:
            return ticket
        return f"{ticket}\n{_format(task, arm)}"

    language = arm.config.language
    tag = arm.tags[0]
    shown = signatures(arm, task)
    paragraphs = [ticket.rstrip("\n")]
    if len(paths) == 1:
        functions = "this function" if len(task.functions) == 1 else "these functions"
        paragraphs.append(f"Write {functions} in {language}:")
        paragraphs.append(f"```{tag}\n{shown[paths[0]]}\n```")
    else:
        paragraphs.append(f"Write these {len(paths)} files in {language}. A file may use those before it.")
        for path, code in shown.items():
            paragraphs.append(f"```{tag} path={path}\n{code}\n```")
    if _shows_declared_types(task, arm):
        paragraphs.append("The types shown do not exist yet: your code must include what it needs of them.")
    closing = _format(task, arm)
    if speaks_of_rejecting(ticket):
        closing = f"To reject, {arm.config.rejects}. {closing}"
    return "\n\n".join([*paragraphs, closing])


def _shows_declared_types(task: NeutralTask, arm: Arm) -> bool:
    syntax = arm.config.syntax
    if syntax and not syntax.record_type:  # Its records are only described, in comments.
        return False
    return any(module.records for module in modules_of(arm, task))


def speaks_of_rejecting(ticket: str) -> bool:
    """By the ticket and not by the vectors: editing a vector must not change a prompt."""
    return "reject" in ticket.lower()


def repair_messages(failed: Attempt, task: Task, arm: Arm, *, blind: bool) -> list[Message]:
    """The conversation so far, with the failed reply and what became of it."""
    reply = failed.reply
    if task.kind == "project":
        which = "first" if reply.request.attempt == 1 else "last"
        opening = f"The project holds your {which} attempt at this, which failed."
        said = f"(changed: {', '.join(reply.changes)})"
        closing = "Fix it.\n"
    else:
        opening = BLIND
        said = reply.text if reply.text.strip() else "(no reply)"  # Some servers refuse an empty turn.
        closing = f"Fix it. {_format(task, arm)}"
    causes = [] if blind else _causes(failed)
    repair = "\n\n".join([opening, *causes, closing])
    return [*reply.request.messages, Message("assistant", said), Message("user", repair)]


def _causes(failed: Attempt) -> list[str]:
    causes = []
    if failed.reply.stop in STOPPED:
        causes.append(STOPPED[failed.reply.stop])
    if failed.judgement.outcome == "truncated":
        causes.append(CUT_OFF)
    if failed.judgement.verdict.feedback:
        causes.append(failed.judgement.verdict.feedback)
    return causes


def _format(task: Task, arm: Arm) -> str:
    paths = arm.paths(task)
    if len(paths) == 1:
        return "Reply with one code block and nothing else: no explanation, no examples."
    fences = ", ".join(f"```{arm.tags[0]} path={path}" for path in paths)
    return f"Reply with one complete code block for each file, opened like this: {fences}"
