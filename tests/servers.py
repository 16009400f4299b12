"""Loopback servers in the wire formats of Chat Completions and of Anthropic's Messages and Message Batches.

`answer(messages)` gets role and content of each message, the system prompt first, and returns a text, a `Say` or a
`Fail`. Run as a program, this prints its address, serves one fixed reply after a delay, and at the end of its input
prints the time of the first call and the number of calls.
"""

import json
import socket
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

COUNTED = object()


@dataclass
class Say:
    text: str | list[str]
    """A list is streamed piece by piece."""
    stop: str = "end"
    """`end`, `length`, `refusal`, or the provider's own word."""
    thinking: str = ""
    model: str | None = None
    usage: object = COUNTED
    """The raw report, or None for none. By default a token is four characters."""
    breaks: str | None = None
    """`drop`, `error` or `garbled` after the text, `quiet` for a clean but early end; `late` for a drop and
    `garbled late` for half an event after the stop reason."""
    response: dict = field(default_factory=dict)
    """Further fields of the response."""
    ending: dict = field(default_factory=dict)
    """Further fields beside the stop reason."""


@dataclass
class Fail:
    status: int
    """0 closes the connection with no response."""
    type: str = "api_error"
    message: str = "Something went wrong."
    code: str | None = None
    headers: dict = field(default_factory=dict)
    page: str | None = None
    """Any other body in place of the error's JSON."""


STOPS = {
    "openai": {"end": "stop", "length": "length", "refusal": "stop"},
    "anthropic": {"end": "end_turn", "length": "max_tokens", "refusal": "refusal"},
}


class Server(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, answer, wire):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answer, self.wire = answer, wire
        self.url = f"http://127.0.0.1:{self.server_port}" + ("/v1" if wire == "openai" else "")
        self.calls, self.keys, self.tokens = [], [], []
        """The body of each call, its key, and the tokens in and out of each that was answered even in part."""
        self.heads = []
        """The path and the headers of each call."""
        self.pages = {}
        """Further JSON to serve, by its path."""
        self.batches = {}
        self.batches_end = True
        self.batch_faults = []
        """What the next creations of a batch meet. Status 0 drops the connection after the batch is made."""

    def cost(self, per_million_in, per_million_out):
        return sum(read * per_million_in + written * per_million_out for read, written in self.tokens) / 1e6

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, address)

    def respond(self, body):
        self.calls.append(body)
        system = [{"role": "system", "content": block["text"]} for block in body.get("system", [])]
        messages = system + body["messages"]
        said = self.answer(messages)
        if isinstance(said, Fail):
            return said
        said = Say(said) if isinstance(said, str) else Say(**vars(said))
        said.text = [said.text] if isinstance(said.text, str) else said.text
        said.model = said.model or body["model"]
        said.field = "refusal" if said.stop == "refusal" else "content"
        said.stop = STOPS[self.wire].get(said.stop, said.stop)
        read = sum(len(message["content"]) for message in messages) // 4 + 1
        written = len("".join(said.text) + said.thinking) // 4 + 1
        self.tokens.append((read, written))
        if said.usage is COUNTED and self.wire == "openai":
            said.usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
        elif said.usage is COUNTED:
            said.usage = {"input_tokens": read, "output_tokens": written}
        return said

    def error(self, fail):
        error = {"type": fail.type, "message": fail.message}
        if self.wire == "openai":
            return {"error": error | {"code": fail.code, "param": None}}
        return {"type": "error", "error": error}

    def whole(self, said):
        text = "".join(said.text)
        if self.wire == "openai":
            message = {"role": "assistant", "content": None, "refusal": None, "reasoning_content": said.thinking}
            choices = [{"index": 0, "message": message | {said.field: text}, "finish_reason": said.stop, **said.ending}]
            return said.response | {
                "id": "c",
                "object": "chat.completion",
                "model": said.model,
                "choices": choices,
                "usage": said.usage,
            }
        thinking = [{"type": "thinking", "thinking": said.thinking, "signature": "s"}] if said.thinking else []
        message = {"id": "m", "type": "message", "role": "assistant", "model": said.model, "usage": said.usage}
        message |= said.response | said.ending
        return message | {"content": [*thinking, {"type": "text", "text": text}], "stop_reason": said.stop}

    def events(self, said, body):
        """The events up to the end of the text, the one with the stop reason, and the rest."""
        if self.wire == "openai":
            base = {"id": "c", "object": "chat.completion.chunk", "created": 0, "model": said.model, **said.response}

            def chunk(delta, reason=None):
                ending = said.ending if reason else {}
                return base | {"choices": [{"index": 0, "delta": delta, "finish_reason": reason, **ending}]}

            text = [chunk({"role": "assistant", "content": "", "reasoning_content": said.thinking})]
            text += [chunk({said.field: piece}) for piece in said.text]
            asked = said.usage and body.get("stream_options", {}).get("include_usage")
            usage = [base | {"choices": [], "usage": said.usage}] if asked else []
            return text, chunk({}, said.stop), [*usage, "[DONE]"]
        first = said.usage and {name: value for name, value in said.usage.items() if "output" not in name}
        start = {"content": [], "stop_reason": None, "usage": first and first | {"output_tokens": 1}}
        text = [{"type": "message_start", "message": self.whole(said) | start}, {"type": "ping"}]
        blocks = [("thinking", [said.thinking])] * bool(said.thinking) + [("text", said.text)]
        for index, (kind, pieces) in enumerate(blocks):
            text.append({"type": "content_block_start", "index": index, "content_block": {"type": kind, kind: ""}})
            for piece in pieces:
                delta = {"type": f"{kind}_delta", kind: piece}
                text.append({"type": "content_block_delta", "index": index, "delta": delta})
            text.append({"type": "content_block_stop", "index": index})
        last = said.usage and {name: value if "output" in name else None for name, value in said.usage.items()}
        stop = {"type": "message_delta", "delta": {"stop_reason": said.stop, **said.ending}, "usage": last}
        return text, stop, [{"type": "message_stop"}]

    def make_batch(self, requests):
        results = []
        for request in reversed(requests):
            said = self.respond(request["params"])
            if not isinstance(said, Fail):
                result = {"type": "succeeded", "message": self.whole(said)}
            else:
                result = {"type": "errored", "error": self.error(said)} if said.status else {"type": "expired"}
            results.append({"custom_id": request["custom_id"], "result": result})
        name = f"msgbatch_{len(self.batches)}"
        self.batches[name] = (datetime.now(UTC).isoformat(), results)
        return name

    def batch(self, name):
        created, results = self.batches[name]
        counts = dict.fromkeys(("processing", "succeeded", "errored", "canceled", "expired"), 0)
        for line in results:
            counts[line["result"]["type"] if self.batches_end else "processing"] += 1
        return {
            "id": name,
            "type": "message_batch",
            "created_at": created,
            "processing_status": "ended" if self.batches_end else "in_progress",
            "request_counts": counts,
            "results_url": f"{self.url}/v1/messages/batches/{name}/results" if self.batches_end else None,
        }


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_POST(self):
        server, length = self.server, int(self.headers["content-length"])
        content = self.rfile.read(length)
        if len(content) < length:
            return self.drop()
        body = json.loads(content)
        server.keys.append(self.headers.get("x-api-key") or self.headers["authorization"].removeprefix("Bearer "))
        server.heads.append((self.path, self.headers))
        if self.path == "/v1/messages/batches":
            fail = server.batch_faults.pop(0) if server.batch_faults else None
            name = server.make_batch(body["requests"]) if not (fail and fail.status) else None
            return self.fail(fail) if fail else self.send(json.dumps(server.batch(name)))
        if not self.path.endswith({"openai": "/v1/chat/completions", "anthropic": "/v1/messages"}[server.wire]):
            return self.fail(Fail(404, "not_found_error", "Not found."))
        said = server.respond(body)
        if isinstance(said, Fail):
            return self.fail(said)
        return self.stream(said, body) if body.get("stream") else self.send(json.dumps(server.whole(said)))

    def do_GET(self):
        server = self.server
        name, _, results = self.path.partition("?")[0].removeprefix("/v1/messages/batches").strip("/").partition("/")
        if self.path in server.pages:
            self.send(json.dumps(server.pages[self.path]))
        elif not name:
            self.send(
                json.dumps({"data": [server.batch(name) for name in reversed(server.batches)], "has_more": False})
            )
        elif name not in server.batches:
            self.fail(Fail(404, "not_found_error", "No such batch."))
        elif results:
            self.send("".join(json.dumps(line) + "\n" for line in server.batches[name][1]), kind="application/binary")
        else:
            self.send(json.dumps(server.batch(name)))

    def send(self, text, status=200, headers=(), kind="application/json"):
        content = text.encode()
        self.send_response(status)
        for name, value in {"content-type": kind, "content-length": len(content), **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def fail(self, fail):
        if not fail.status:
            self.drop()
        elif fail.page is not None:
            self.send(fail.page, fail.status, fail.headers, "text/html")
        else:
            self.send(json.dumps(self.server.error(fail)), fail.status, fail.headers)

    def drop(self):
        self.close_connection = True
        self.connection.shutdown(socket.SHUT_RDWR)

    def stream(self, said, body):
        events, stop, rest = self.server.events(said, body)
        error = self.server.error(Fail(200, "overloaded_error", "Overloaded"))
        events += {None: [stop, *rest], "late": [stop], "garbled late": [stop], "error": [error]}.get(said.breaks, [])
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.send_header("transfer-encoding", "chunked")
        self.end_headers()
        for event in events:
            name = f"event: {event['type']}\n" if self.server.wire == "anthropic" else ""
            content = f"{name}data: {event if event == '[DONE]' else json.dumps(event)}\n\n".encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(content), content))
        if said.breaks in ("garbled", "garbled late"):
            content = b'event: message_stop\ndata: {"type": \n\n'
            self.wfile.write(b"%x\r\n%s\r\n" % (len(content), content))
        if said.breaks in ("drop", "late"):
            self.drop()
        else:
            self.wfile.write(b"0\r\n\r\n")


@contextmanager
def serve(answer, wire="openai"):
    with Server(answer, wire) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


if __name__ == "__main__":
    wire, delay = sys.argv[1:]
    arrivals = []

    def slowly(messages):
        arrivals.append(time.time())
        time.sleep(float(delay))
        return "A reply."

    with serve(slowly, wire) as server:
        print(server.url, flush=True)
        sys.stdin.read()
        print(min(arrivals), len(arrivals))
