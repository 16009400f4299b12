"""Requests that a provider's fault has left without an answer."""

import glob

import msgspec

from coldpass.errors import Problem
from coldpass.models.answered import stored_fault
from coldpass.models.config import ModelConfig
from coldpass.models.fault import Fault, Filtered
from coldpass.models.notice import notice
from coldpass.records.replies import Request
from coldpass.replies.spending import sample_of
from coldpass.replies.stored import Replies
from coldpass.runs.study import Study
from coldpass.store.locks import locked


def is_answered(key: str, model: ModelConfig, held: Replies) -> bool:
    """A stored reply that is a provider's fault is no answer, and moves to the store's faults."""
    if key not in held:
        return False
    if not model.may_store_faults:
        return True
    reply = held[key]
    fault = stored_fault(reply, model)
    if not fault:
        return True
    if folder := held.published_in(key):
        raise Problem(
            f"The published run {folder.name} holds a provider's fault in place of the reply {key}. {fault}\n"
            f"Move that run out of {folder.parent}, and take its entry out of index.json there. The store's replies "
            "then serve in its place, and only the faults among them are paid for again."
        )
    store = held.store
    with locked(store.store, key):
        # Another run may have put an answer in its place.
        if store.get(key) == reply:
            path = store.keep_fault(reply.request, str(fault), msgspec.json.encode(reply).decode())
            store.path(key).unlink()
            notice(f"A stored reply is no answer, so it has moved to {path}. {fault}")
    return key in store


def way_around_filter(study: Study, unanswered: list[tuple[Request, Fault]]) -> str:
    """To leave a task out of one cell alone would compare cells on different tasks."""
    samples = {sample_of(request) for request, fault in unanswered if isinstance(fault, Filtered)}
    if not samples:
        return ""
    blocked = {task.id for task, _, request in study.first_requests() if request.key in samples}
    chosen = study.suite.select(study.config.tasks, study.config.tiers, study.config.features)
    others = [glob.escape(task.id) for task in chosen if task.id not in blocked]
    cause = f"The filter blocked {', '.join(sorted(blocked))} on every try."
    if not others:
        return f"{cause} The run has no other task."
    return f"{cause} This override leaves that out of every cell: 'tasks=[{','.join(others)}]'"
