"""Tell an agent's own result, however poor, from an outage. Where the two cannot be told apart, it is an outage."""

import re
from collections.abc import Collection

from coldpass.models.agents.report import Told
from coldpass.models.fault import Fault, NoAnswer
from coldpass.records.replies import Reply
from coldpass.sandbox.policy import Ended

LAST_LINES = 12
"""An error further up than this, in the output of a command that ended by itself, is one that it got over."""

_LEAD = r"(?:[\w.]*(?:api|http|status|authentication|ratelimit))?\ ?error|fatal|http|curl|retrying"
_STATUS = r"(?:401|402|403|429|5\d\d)"
_CAUSE = r"(?:rate.?limit|quota|api.key|overloaded|credit\ balance|too\ many\ requests|unauthorized|budget)"
_PROVIDER_ERROR = re.compile(
    rf"""(?mx)
    \b(?:litellm|openai|anthropic)\.[\w.]*(?:Error|Timeout):
    | \b(?:rate_limit_error|rate_limit_exceeded|insufficient_quota|overloaded_error|RESOURCE_EXHAUSTED)\b
    | \b(?:authentication_error|invalid_api_key|API_KEY_INVALID)\b
    | ^\W*(?i:{_LEAD})\b.*\b(?i:{_STATUS}\b|{_CAUSE})
    | ^\W*(?i:{_STATUS}\ (?:unauthorized|payment|forbidden|too\ many|internal|bad\ gateway|service|overloaded))
    | ^\W*(?i:(?:invalid|incorrect)\ api.key|rate.?limit\ (?:reached|exceeded)|quota\ exceeded|credit\ balance\ is)
    """
)
"""How SDKs and providers word their errors. It serves for a command whose config has no `report.provider_error`."""


def why_no_outcome(ended: Ended, told: Told, outcome_exits: Collection[int | str]) -> str:
    """Return the cause as it follows the agent's name in a sentence, or nothing if the result is the agent's own."""
    if ended.limit:
        return _why_stop_is_no_outcome(ended, told, outcome_exits)
    if told.finished is not None:
        return "" if told.finished else f"ended with status {ended.status} before it had finished its work"
    if ended.status and ended.status not in outcome_exits:
        return (
            f"ended with status {ended.status}. If that status only means that it gave up, "
            f"set 'model.outcome_exits=[{ended.status}]'"
        )
    if _met_provider_error(told, _last_lines(ended.stdout), _last_lines(ended.stderr)):
        return "ended on its provider's error. If that is none, set +model.report.provider_error=false"
    return ""


def _why_stop_is_no_outcome(ended: Ended, told: Told, outcome_exits: Collection[int | str]) -> str:
    limit = "model.timeout_seconds" if ended.limit == "time" else f"its limit on {ended.limit}"
    if _met_provider_error(told, ended.stdout, ended.stderr):
        return f"met {limit} after errors of its provider"
    if ended.limit != "time" or "timeout" in outcome_exits:
        return ""
    if told.turns is None or told.provider_error is None:
        return (
            f"met {limit}, and may have been waiting for its provider. "
            "To count that as its own failure, set 'model.outcome_exits=[timeout]'"
        )
    return "" if told.turns else f"met {limit} before the model had answered once"


def stored_outage(reply: Reply, outcome_exits: Collection[int | str]) -> Fault | None:
    """Release 0.1 stored whatever an agent left behind, unless it had failed without changing a file."""
    if reply.agent:
        return None
    status = re.fullmatch(r"status (-?\d+)", reply.stop_reason or "")
    ended = Ended(int(status[1]), reply.text, "", None) if status else Ended(0, reply.text, "", "time")
    cause = why_no_outcome(ended, Told(), [*outcome_exits, "timeout"])
    return NoAnswer(f"The agent {cause}.") if cause else None


def _met_provider_error(told: Told, *outputs: str) -> bool:
    if told.provider_error is not None:
        return told.provider_error
    return any(_PROVIDER_ERROR.search(output) for output in outputs)


def _last_lines(text: str) -> str:
    return "\n".join(text.rstrip().split("\n")[-LAST_LINES:])
