"""A loopback model that speaks to coding agents: Chat Completions, Responses, Anthropic's Messages and Gemini's API.

It plays a list of steps, one for each answer: a shell command to call, a text, or an error status that then stays.
It also stands in as the proxy for every other host, and refuses, so that no agent under test can reach one.
"""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

INPUT_TOKENS = 1000
OUTPUT_TOKENS = 100
ERRORS = {
    401: ("authentication_error", "UNAUTHENTICATED", "The key is not valid."),
    429: ("rate_limit_error", "RESOURCE_EXHAUSTED", "Slow down."),
    500: ("api_error", "INTERNAL", "Something went wrong."),
}


@dataclass
class Shell:
    command: str


class ScriptedModel(ThreadingHTTPServer):
    def __init__(self, steps):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.play(steps)

    def play(self, steps):
        self.steps = list(steps)
        self.requests = []
        """The path and the body of each call."""
        self.keys = set()
        self.answers = 0
        self.errors = 0
        self.other_hosts = []

    def next_step(self):
        """The last step repeats."""
        step = self.steps.pop(0) if len(self.steps) > 1 else self.steps[0]
        if isinstance(step, int):
            self.errors += 1
        else:
            self.answers += 1
        return step

    def handle_error(self, request, address):
        """An agent that is stopped leaves its connection."""


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_CONNECT(self):
        self.server.other_hosts.append(self.path)
        self.send_error(403)

    def do_GET(self):
        if not self.path.startswith("/"):
            self.server.other_hosts.append(self.path)
        self.send_error(404)

    do_HEAD = do_GET

    def do_POST(self):
        text = self.rfile.read(int(self.headers["Content-Length"])).decode()
        wire = next((wire for ending, wire in WIRES.items() if self.path.partition("?")[0].endswith(ending)), None)
        if wire is None:
            return self.do_GET()
        self.server.requests.append(f"{self.path}\n{text}")
        key = self.headers["x-api-key"] or self.headers["x-goog-api-key"] or self.headers["Authorization"]
        self.server.keys.add(key.removeprefix("Bearer "))
        step = self.server.next_step()
        if isinstance(step, int):
            kind, status, message = ERRORS[step]
            error = {"type": kind, "status": status, "code": step, "message": message}
            return self._send(step, "application/json", json.dumps({"type": "error", "error": error}))
        answer = wire(step, json.loads(text), f"id{self.server.answers}")
        if isinstance(answer, dict):
            return self._send(200, "application/json", json.dumps(answer))
        return self._send(200, "text/event-stream", "".join(map(_event, answer)))

    def _send(self, status, kind, text):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())


def _event(data):
    name = f"event: {data['type']}\n" if "type" in data else ""
    return f"{name}data: {json.dumps(data)}\n\n"


def _chat_completion(step, request, name):
    message = {"role": "assistant", "content": step}
    if isinstance(step, Shell):
        function = {"name": "bash", "arguments": json.dumps({"command": step.command})}
        message |= {"content": None, "tool_calls": [{"id": name, "type": "function", "function": function}]}
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if isinstance(step, Shell) else "stop"}
    usage = {"prompt_tokens": INPUT_TOKENS, "completion_tokens": OUTPUT_TOKENS}
    usage["total_tokens"] = INPUT_TOKENS + OUTPUT_TOKENS
    return {"id": name, "object": "chat.completion", "model": request["model"], "choices": [choice], "usage": usage}


def _response(step, request, name):
    item = {"type": "message", "id": name, "role": "assistant", "content": [{"type": "output_text", "text": step}]}
    if isinstance(step, Shell):
        arguments = json.dumps({"cmd": step.command, "tty": True, "yield_time_ms": 30_000})
        item = {"type": "function_call", "call_id": name, "name": "exec_command", "arguments": arguments}
    usage = {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS}
    usage["total_tokens"] = INPUT_TOKENS + OUTPUT_TOKENS
    return [
        {"type": "response.created", "response": {"id": name}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": name, "usage": usage}},
    ]


def _message(step, request, name):
    block = {"type": "text", "text": ""}
    delta = {"type": "text_delta", "text": step}
    stop = "end_turn"
    if isinstance(step, Shell):
        block = {"type": "tool_use", "id": name, "name": "Bash", "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps({"command": step.command})}
        stop = "tool_use"
    usage = {"input_tokens": INPUT_TOKENS, "output_tokens": 1}
    message = {"id": name, "type": "message", "role": "assistant", "model": request["model"], "content": []}
    return [
        {"type": "message_start", "message": message | {"usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": OUTPUT_TOKENS}},
        {"type": "message_stop"},
    ]


def _generated_content(step, request, name):
    part = {"text": step}
    if isinstance(step, Shell):
        part = {"functionCall": {"name": "run_shell_command", "args": {"command": step.command}}}
    usage = {"promptTokenCount": INPUT_TOKENS, "candidatesTokenCount": OUTPUT_TOKENS - 40, "thoughtsTokenCount": 40}
    usage["totalTokenCount"] = INPUT_TOKENS + OUTPUT_TOKENS
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    return [{"candidates": [candidate], "usageMetadata": usage}]


WIRES = {
    "/chat/completions": _chat_completion,
    "/responses": _response,
    "/v1/messages": _message,
    ":streamGenerateContent": _generated_content,
}


@contextmanager
def scripted_model(*steps):
    with ScriptedModel(steps) as server:
        thread = threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02})
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
