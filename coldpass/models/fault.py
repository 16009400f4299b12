"""A call that gave no reply, and whether it is worth another try."""

import math
import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz

from coldpass.errors import Problem
from coldpass.records.replies import Reply

NO_CREDIT = ("insufficient_quota", "billing_error", "billing_hard_limit", "credit balance", "spend_limit")
STATUS_OF_TYPE = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "invalid_api_key": 401,
    "permission_error": 403,
    "not_found_error": 404,
    "model_not_found": 404,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "rate_limit_exceeded": 429,
}
FILTERED = ("content_filter", "content filter", "content_policy", "invalid_prompt", "flagged", "moderation")
TOO_LONG = ("context_length_exceeded", "exceed_context_size", "context length", "prompt is too long")
GATEWAY_GAVE_UP = (504, 524)
"""The model behind such a status may have gone on, at a charge."""


class Fault(Problem):
    of_request = False
    """It concerns one request, so the run's others may well succeed."""

    def __init__(self, message: str, *, transient: bool, billed: bool, wait: float = 0, busy: bool = False) -> None:
        super().__init__(message)
        self.transient = transient
        """Another try may succeed."""
        self.billed = billed
        """The provider may charge for the call."""
        self.wait = wait
        """The seconds that the provider asked for."""
        self.busy = busy
        """It is a rate limit."""
        self.body = ""
        """What the server sent, without keys."""
        self.reply: Reply | None = None
        """What could be read of that. It gives the cost, and is never stored as a reply."""


class NoAnswer(Fault):
    """The call ended in order, but without the model's answer."""

    of_request = True

    def __init__(self, message: str, *, transient: bool = True, billed: bool = True) -> None:
        super().__init__(message, transient=transient, billed=billed)


class Filtered(NoAnswer):
    def __init__(self, detail: str, *, billed: bool = True) -> None:
        super().__init__(f"The provider's content filter withheld the reply. {detail}", billed=billed)


class ContextTooSmall(NoAnswer):
    def __init__(self, detail: str, *, billed: bool = True) -> None:
        advice = (
            "Give the server a context that holds the card, the ticket and twice model.max_tokens: for Ollama, start "
            "it with a larger OLLAMA_CONTEXT_LENGTH, or raise num_ctx in the Modelfile; for vLLM, --max-model-len."
        )
        super().__init__(f"{detail} {advice}", transient=False, billed=billed)


class Unreadable(Fault):
    """JSON of which no reply could be made. The mistake may be ours, and another try would pay to repeat it."""

    def __init__(self, message: str) -> None:
        super().__init__(message, transient=False, billed=True)


def server_fault(status: int, body: object, headers: Mapping[str, str], key_variable: str | None) -> Fault:
    """Name the cause of an error status, or of an error that came under status 200, as inside a stream."""
    error = _error_in(body)
    fields = error if isinstance(error, dict) else {"message": error}
    kinds = [str(fields[name]) for name in ("code", "type") if fields.get(name)]
    said = str(fields.get("message") or error or "")
    what = f"HTTP {status}"
    billed = status in GATEWAY_GAVE_UP
    if status < 300:
        what = "an error in place of a reply"
        billed = True
        status = _status_meant(kinds)

    sent = f"It sent {', '.join([what, *kinds])}: {said}"
    words = f"{kinds} {said} {fields.get('metadata', '')}".lower()
    # Under another error status, these words tell of a filter that is out of order.
    if (status in (400, 403) or billed) and any(sign in words for sign in FILTERED):
        # Anthropic sends 400 for output that it has blocked, and so generated.
        return Filtered(sent, billed=billed or "output" in words)
    if status in (400, 413) and any(sign in words for sign in TOO_LONG):
        return ContextTooSmall(f"The prompt does not fit the model's context. {sent}", billed=billed)

    transient = False
    if status == 402 and "retry-after" in headers:
        cause = "The calls in flight hold all of the account's credit (a lower `concurrency` helps)"
        transient = True
    elif status == 402 or any(sign in words for sign in NO_CREDIT):
        cause = "The account has no credit left"
    elif status < 400:
        cause = f"The server redirects to {headers.get('location')}; if you trust it with the key, set model.base_url"
    elif status in (401, 403):
        key = f"the key in {key_variable}" if key_variable else "a call with no key (model.api_key_env is null)"
        cause = f"The server refused {key}"
    elif status == 404 or "model_not_found" in kinds:
        cause = "The server does not know model.id, or model.base_url is wrong"
    elif status in (408, 409, 429) or status >= 500:
        cause = "The server failed"
        if status == 429:
            cause = "The server limits the rate (a lower `concurrency` helps)"
        transient = headers.get("x-should-retry") != "false"
    else:
        cause = "The server refused the request; check the model's settings"
    return Fault(f"{cause}. {sent}", transient=transient, billed=billed, wait=_retry_after(headers), busy=status == 429)


def _error_in(body: object) -> object:
    if isinstance(body, list) and body:  # Gemini wraps its error in a list.
        body = body[0]
    if isinstance(body, dict):
        return body.get("error", body)
    return body


def _status_meant(kinds: list[str]) -> int:
    """vLLM and gateways give the status that they could no longer send as the error's code."""
    for kind in kinds:
        if re.fullmatch("[45][0-9][0-9]", kind):
            return int(kind)
        if kind in STATUS_OF_TYPE:
            return STATUS_OF_TYPE[kind]
    return 500


def _retry_after(headers: Mapping[str, str]) -> float:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        try:
            seconds = float(headers[name]) * unit
        except (KeyError, ValueError):
            continue
        if math.isfinite(seconds):
            return max(seconds, 0)
    date = parsedate_tz(headers.get("retry-after", ""))
    return max(mktime_tz(date) - time.time(), 0) if date else 0
