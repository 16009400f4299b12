"""The judge's end of the line to a warden. On it, each message follows its length."""

import marshal
import os
import socket
import struct
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from coldpass.errors import Problem
from coldpass.sandbox import machine

_SCRIPT = str(Path(__file__).with_name("warden.py"))
_LENGTH = struct.Struct("I")


class Warden:
    def __init__(self, warm: Sequence[str], env: Mapping[str, str], *, confined: bool) -> None:
        if confined:
            mode = "confined"
        elif machine.follows_processes():
            mode = "free"
        else:
            mode = "portable"
        if warm:
            command = [*warm[:-1], _SCRIPT, mode, warm[-1]]
        else:
            command = [sys.executable, "-I", "-S", _SCRIPT, mode]
            env = {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH", "")}
        self.line, other_end = socket.socketpair()
        with other_end:
            try:
                self.process = subprocess.Popen(
                    command,
                    stdin=other_end.fileno(),
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.PIPE,
                    env=env,
                    cwd="/",
                    start_new_session=True,
                )
            except OSError as error:
                self.line.close()
                raise Problem(f"The sandbox could not start {command[0]}: {error.strerror}") from None

    def start_command(self, order: dict[str, Any], descriptors: Sequence[int]) -> None:
        content = marshal.dumps(order)
        message = _LENGTH.pack(len(content)) + content
        sent = socket.send_fds(self.line, [message], descriptors)
        if sent < len(message):
            self.line.sendall(message[sent:])

    def stop_command(self) -> None:
        self.line.sendall(_LENGTH.pack(0))

    def receive(self) -> Any:
        """Why the command could not start, or its status and processor time."""
        (length,) = _LENGTH.unpack(self._read(_LENGTH.size))
        return marshal.loads(self._read(length))

    def close(self) -> str:
        """End the warden, and give what it has printed."""
        with suppress(OSError):  # Closing alone would go unnoticed while a fork of this process holds the line.
            self.line.shutdown(socket.SHUT_RDWR)
        self.line.close()
        return self.process.communicate()[1].decode(errors="replace").strip()

    def _read(self, size: int) -> bytes:
        content = b""
        while len(content) < size:
            chunk = self.line.recv(size - len(content))
            if not chunk:
                raise EOFError
            content += chunk
        return content
