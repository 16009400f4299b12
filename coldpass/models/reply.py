"""From what a provider sent to the lasting record."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from coldpass.models.fault import Fault
from coldpass.models.keys.secrets import redact
from coldpass.records.base import FORMAT
from coldpass.records.replies import Reply, Request, Stop, Usage, utc_date


class Completion(NamedTuple):
    text: str
    stop: Stop = "end"
    stop_reason: str | None = None
    thinking: str = ""
    model: str | None = None
    usage: Usage = Usage()
    raw_usage: dict[str, Any] | None = None
    host: str | None = None
    fault: Fault | None = None
    """Why it is no answer, where only the response itself shows that."""


def make_reply(request: Request, answer: Completion, cost_usd: float | None, keys: list[str]) -> Reply:
    def clean(value: Any) -> Any:
        if isinstance(value, str):
            # This joins a surrogate pair that a stream split, and replaces a lone half, which UTF-8 cannot hold.
            return redact(value.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace"), keys)
        if isinstance(value, dict):
            return {clean(name): clean(item) for name, item in value.items()}
        if isinstance(value, list):
            return [clean(item) for item in value]
        return value

    return Reply(
        format=FORMAT,
        key=request.key,
        request=request,
        text=clean(answer.text),
        thinking=clean(answer.thinking),
        stop=answer.stop,
        stop_reason=clean(answer.stop_reason),
        model=clean(str(answer.model or request.model)),
        date=utc_date(datetime.now(UTC).isoformat()),
        usage=answer.usage,
        raw_usage=clean(answer.raw_usage),
        cost_usd=cost_usd,
        host=clean(answer.host),
    ).checksummed()
