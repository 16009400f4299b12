"""What the two SDKs have in common. Calls go through their `post`, so that a reply arrives as the plain data it was."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from json import JSONDecodeError
from types import ModuleType
from typing import Any, ClassVar

import httpx2

from coldpass.models.answered import fault_in, is_filter
from coldpass.models.config import ServerConfig
from coldpass.models.fault import Fault, Filtered, NoAnswer, Unreadable, server_fault
from coldpass.models.keys.literal_keys import SHORTEST_SECRET
from coldpass.models.keys.secrets import address_with_keys, api_key, headers, redact, sent_keys
from coldpass.models.notice import notice
from coldpass.models.price import Prices
from coldpass.models.reply import Completion, make_reply
from coldpass.records.replies import Reply, Request, Stop

Json = dict[str, Any]
LONGEST_MESSAGE = 700
CONNECT_SECONDS = 15
NOT_JSON = (JSONDecodeError, UnicodeDecodeError)
"""A proxy's page, or a response that was cut short."""
TRANSIENT_STOPS = ("error", "abort", "insufficient_system_resource", "server_timeout", "function_call_filter")
_STREAMED_TEXT = re.compile(r'"(?:content|text|thinking|reasoning\w*|refusal)":\s*"((?:[^"\\]|\\.)*)"')


class Server(ABC):
    sdk: ClassVar[ModuleType]
    stops: ClassVar[dict[str, Stop]]
    client: Any

    def __init__(self, config: ServerConfig, prices: Prices) -> None:
        self.config = config
        self.prices = prices
        # A server can echo only the keys that it is sent. To hide other variables' values would alter honest replies.
        self.keys = [key for key in sent_keys(config) if len(key) >= SHORTEST_SECRET]
        # The SDK retries nothing itself: each try needs its own place in the budget.
        self.client = self.connect(
            api_key=api_key(config),
            base_url=address_with_keys(config),
            default_headers=headers(config),
            max_retries=0,
            timeout=httpx2.Timeout(config.timeout_seconds, connect=CONNECT_SECONDS),
        )

    @abstractmethod
    def connect(self, **options: Any) -> Any: ...

    @abstractmethod
    def body(self, request: Request, *, stream: bool) -> Json: ...

    @abstractmethod
    def assemble(self, events: Iterator[Json]) -> Json:
        """Build from a stream the message that a call without streaming gives."""

    @abstractmethod
    def read(self, message: Json) -> Completion: ...

    def check_context(self, reply: Reply, message: Json) -> Fault | None:
        """Ask the server whether the prompt fitted, where its format gives a way."""
        return None

    def send(self, request: Request) -> Reply:
        body = self.body(request, stream=self.config.stream)
        received: list[bytes] = []
        with self.faults(received):
            stream = self.post(self.config.api_path, body, stream=True, stream_cls=self.sdk.Stream[object])
            _record(stream.response, received)
            with stream:
                # Some servers ignore what was asked, so the response's own type decides.
                if "event-stream" in stream.response.headers.get("content-type", ""):
                    message = self.assemble(iter(stream))
                else:
                    stream.response.read()
                    message = stream.response.json()
            if message.get("error"):
                raise server_fault(200, message, {}, self.config.api_key_env)
            return self.reply(request, message)

    def post(self, path: str, body: Json, **how: Any) -> Any:
        # A redirect would take Anthropic's key header to another host.
        return self.client.post(path, body=body, cast_to=object, options={"follow_redirects": False}, **how)

    def reply(self, request: Request, message: Json, *, batch: bool = False) -> Reply:
        answer = self.read(message)
        try:
            cost = self.prices.cost(answer.usage, answer.raw_usage, batch=batch)
        except Exception as error:
            cost = None
            notice(f"A reply is kept with no cost: pricing it raised {type(error).__name__}.")
        reply = make_reply(request, answer, cost, self.keys)
        if fault := answer.fault or fault_in(reply) or self.check_context(reply, message):
            # The usage of a stream that broke off counts only a part.
            if answer.stop_reason or fault.of_request:
                fault.reply = reply
            raise fault
        return reply

    def stop_fault(self, reason: str | None) -> Fault | None:
        if reason in self.stops:
            return None
        if not reason:
            return Fault("The reply broke off before its end.", transient=True, billed=True)
        if is_filter(reason):
            return Filtered(f"It ended with `{reason}`.")
        message = f"The reply ended with `{reason}`, which is no finished answer."
        if reason.startswith(TRANSIENT_STOPS):
            return NoAnswer(message)
        return Fault(message, transient=False, billed=True)

    def close(self) -> None:
        self.client.close()

    @property
    def breaks(self) -> tuple[type[Exception], ...]:
        return (self.sdk.APIConnectionError, httpx2.RequestError)

    @contextmanager
    def faults(self, received: Sequence[bytes] = ()) -> Iterator[None]:
        """Turn whatever went wrong into a Fault that holds what was received, and no key."""
        try:
            yield
        except Exception as error:
            fault = self._as_fault(error)
        else:
            return
        # Here even a short key is hidden, since no result depends on the words.
        keys = [key for key in sent_keys(self.config) if len(key) > 3]
        message = " ".join(redact(str(fault), keys).split())
        printable = filter(str.isprintable, message[:LONGEST_MESSAGE])
        fault.args = ("".join(printable),)
        body = b"".join(received).decode(errors="replace")
        fault.body = self._without_keys(body or fault.body)
        raise fault from None

    def _as_fault(self, error: Exception) -> Fault:
        config = self.config
        if isinstance(error, Fault):
            return error
        if isinstance(error, self.sdk.APIStatusError):
            fault = server_fault(error.status_code, error.body, error.response.headers, config.api_key_env)
            fault.body = str(error.body)
            return fault
        if isinstance(error, self.breaks):
            return self._connection_fault(error)
        if isinstance(error, self.sdk.APIError):
            return server_fault(200, error.body, {}, config.api_key_env)
        detail = f"{type(error).__name__}: {error}"
        if isinstance(error, NOT_JSON):
            message = (
                f"The server at {config.address} did not answer in the format of `{config.provider}` ({detail}). "
                "Check model.base_url."
            )
            return Fault(message, transient=True, billed=True)
        return Unreadable(
            f"coldpass cannot read what {config.address} sent ({detail}). The call may be paid for, so it is not "
            f"tried again. If that server speaks the format of `{config.provider}`, this is a bug in coldpass."
        )

    def _connection_fault(self, error: BaseException) -> Fault:
        if isinstance(error, self.sdk.APIError) and error.__cause__:
            error = error.__cause__
        unsent = isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.PoolTimeout)
        what = "cannot be reached; check model.base_url" if unsent else "dropped the connection or fell silent"
        message = f"The server at {self.config.address} {what} ({type(error).__name__}: {error})."
        return Fault(message, transient=True, billed=not unsent)

    def _without_keys(self, body: str) -> str:
        body = redact(body, self.keys)
        text = "".join(_STREAMED_TEXT.findall(body))
        if any(key in text for key in self.keys):  # The stream has split a key between its events.
            return redact(text, self.keys)
        return body


def _record(response: httpx2.Response, received: list[bytes]) -> None:
    """Both SDKs read a response through `iter_bytes`, and keep none of a stream."""
    read = response.iter_bytes

    def recording(chunk_size: int | None = None) -> Iterator[bytes]:
        for chunk in read(chunk_size):
            received.append(chunk)
            yield chunk

    response.iter_bytes = recording  # type: ignore[method-assign]


def host_of(message: Json) -> str | None:
    host = message.get("provider")
    return host if isinstance(host, str) else None


def sampling(config: ServerConfig) -> Json:
    """Return the request fields that both formats spell alike."""
    fields: Json = {"temperature": config.temperature, "thinking": config.thinking}
    if isinstance(config.thinking, str):
        fields["thinking"] = {"type": config.thinking}
    elif isinstance(config.thinking, int):
        fields["thinking"] = {"type": "enabled", "budget_tokens": config.thinking}
    return {name: value for name, value in fields.items() if value is not None} | config.extra
