"""llama.cpp's server in a process of its own, which keeps its log, its crashes and its long calls away from ours."""

import http.client
import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import weakref
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NoReturn

import msgspec

from coldpass.errors import Problem
from coldpass.models.config import LocalConfig
from coldpass.models.local.gguf_file import gguf_path, prepare
from coldpass.sandbox import machine

HOST = "127.0.0.1"
SLOTS = 4
CONTEXT = 8192
"""Tokens of prompt and reply in one slot, unless the model takes fewer."""


class Order(msgspec.Struct, frozen=True):
    config: LocalConfig
    gguf: str
    scratch: str
    api_key: str


class LlamaServer:
    """The process starts at once, and `wait` returns its port when the model is loaded."""

    def __init__(self, config: LocalConfig) -> None:
        self.gguf = gguf_path(config)
        self.api_key = secrets.token_hex(16)
        self._port = 0
        scratch = Path(tempfile.mkdtemp(prefix="coldpass-model-"))
        self._log = scratch / "log"
        # OpenMP's threads must spin between two steps: one that sleeps is slow to wake in a virtual machine.
        environment = {"GOMP_SPINCOUNT": "100000", **os.environ, "HF_HUB_DISABLE_TELEMETRY": "1"}
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env=environment,
                bufsize=0,
            )
        self.close = weakref.finalize(self, stop, self._process, scratch)
        assert self._process.stdin
        order = Order(config, str(self.gguf), str(scratch), self.api_key)
        self._process.stdin.write(msgspec.json.encode(order) + b"\n")

    def wait(self) -> int:
        if not self._port:
            assert self._process.stdout
            try:
                answer = msgspec.json.decode(self._process.stdout.readline(), type=int | str)
            except (OSError, ValueError, msgspec.DecodeError):
                raise self._fault(f"llama.cpp could not load {self.gguf}") from None
            if isinstance(answer, str):
                raise Problem(answer)
            self._port = answer
        return self._port

    def post(self, path: str, body: dict[str, Any]) -> Any:
        headers = {"Authorization": f"Bearer {self.api_key}", "Content-Type": "application/json"}
        try:
            with closing(http.client.HTTPConnection(HOST, self._port)) as connection:
                connection.request("POST", path, msgspec.json.encode(body), headers)
                return msgspec.json.decode(connection.getresponse().read())
        except (OSError, http.client.HTTPException, msgspec.DecodeError):
            raise self._fault("The local model's process ended during a call") from None

    def _fault(self, what: str) -> Problem:
        lines: list[str] = []
        with suppress(OSError, subprocess.TimeoutExpired):
            status = self._process.wait(timeout=2)
            ending = signal.strsignal(-status) if status < 0 else f"exit status {status}"
            what += f" ({ending})"
            lines = self._log.read_text(errors="replace").strip().splitlines()[-6:]
        message = "\n  ".join([f"{what}.", *lines])
        if not self._port:
            message += "\nIf the file is damaged, replace it; one in coldpass's cache is made anew once deleted."
        return Problem(message)


def stop(process: "subprocess.Popen[bytes]", scratch: Path) -> None:
    with process:
        process.kill()
    shutil.rmtree(scratch, ignore_errors=True)


def serve() -> None:
    """Read an order, answer with a port or a problem, and serve until the parent closes the pipe or dies."""
    order = msgspec.json.decode(sys.stdin.buffer.readline(), type=Order)
    answers = open(os.dup(1), "wb", buffering=0)  # noqa: SIM115
    os.dup2(2, 1)

    def end_with_parent() -> NoReturn:
        os.read(0, 1)
        shutil.rmtree(order.scratch, ignore_errors=True)
        os._exit(0)

    watcher = threading.Thread(target=end_with_parent, daemon=True)
    watcher.start()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        if not os.path.exists(order.gguf):
            prepare(order.config, Path(order.gguf))
        server = load(order)
    except Problem as problem:
        answers.write(msgspec.json.encode(str(problem)) + b"\n")
        return
    except RuntimeError:
        sys.exit(1)  # The cause is in llama.cpp's log.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    answers.write(server.listening_address.rpartition(":")[2].encode() + b"\n")
    watcher.join()


def load(order: Order) -> Any:
    import xllamacpp  # type: ignore[import-untyped]

    params = xllamacpp.CommonParams()
    params.model.path = order.gguf
    params.hostnames = [HOST]
    params.api_keys = [order.api_key]
    params.ui = False
    params.warmup = False
    params.fit_params = False
    params.verbosity = 1
    params.n_parallel = SLOTS
    params.n_ctx = SLOTS * CONTEXT
    params.kv_unified = False  # In one cache, each call would attend over the tokens of all four.
    params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_ENABLED
    params.slot_save_path = f"{order.scratch}/"
    params.cache_ram_mib = 0
    params.cache_idle_slots = False
    # The reply stays verbatim: nothing in it is taken for reasoning or a tool call.
    params.force_pure_content_parser = True
    params.reasoning_format = xllamacpp.common_reasoning_format.COMMON_REASONING_FORMAT_NONE
    threads = min(machine.cores(), 8)
    params.cpuparams.n_threads = threads
    params.cpuparams_batch.n_threads = threads
    return xllamacpp.Server(params)


if __name__ == "__main__":
    serve()
