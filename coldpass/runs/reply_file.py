"""The file that `model=file` reads. Its lines either all answer `coldpass prompts`, or are all old results."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coldpass.errors import Problem
from coldpass.models.config import ModelConfig
from coldpass.models.reply import Completion
from coldpass.models.usage import usage_in_any_format
from coldpass.project.layout import Project
from coldpass.records.replies import Form, Stop, utc_date
from coldpass.runs.answer_lines import Fields, answer_of, numbered_lines

NOTHING_TAKEN = "Nothing in the file was taken."
STOPS: dict[str, Stop] = {
    **dict.fromkeys(("end", "stop", "end_turn", "stop_sequence", "eos", "eos_token"), "end"),
    **dict.fromkeys(("length", "max_tokens"), "length"),
    "refusal": "refusal",
}


class SuppliedAnswer(NamedTuple):
    form: Form
    completion: Completion
    date: str | None


def reply_file(project: Project, model: ModelConfig) -> Path | None:
    """Return the path that the config names, whether it exists or not."""
    if not model.reply_path:
        return None
    # A queued experiment runs in a clone, which lacks the files that git does not track.
    path = project.home / Path(model.reply_path).expanduser()
    if path.exists() and not path.is_file():
        raise Problem(f"model.path names {path}, which is no plain file. Name one file of JSON lines.")
    return path


def names_its_prompt(fields: Fields) -> bool:
    return "cell" in fields or ("messages" in fields and "attempt" in fields)


def holds_old_results(path: Path) -> bool:
    """The first line that can be read decides. The others are named when the whole file is read."""
    if not path.exists():
        return False
    for _, text in numbered_lines(path):
        with suppress(ValueError, RecursionError):
            fields = json.loads(text)
            if isinstance(fields, dict):
                return not names_its_prompt(fields)
    return False


def supplied_answer(fields: Fields) -> SuppliedAnswer:
    form, text = answer_of(fields)
    reason = fields.get("stop")
    if reason is not None and str(reason).lower() not in STOPS:
        raise ValueError(
            f"`stop` is {reason!r:.40}, but a finished answer ends with `end`, `length` or `refusal`; "
            "after a filter or an error, ask the model again"
        )
    completion = Completion(
        text=text,
        stop=STOPS[str(reason or "end").lower()],
        stop_reason=reason,
        usage=usage_in_any_format(fields.get("usage")),
    )
    date = fields.get("date")
    return SuppliedAnswer(form, completion, None if date is None else utc_date(date))
