"""Runs inside a sandbox: try each thing that it forbids, on files that were made for that, and print what worked."""

import _socket
import os
from collections.abc import Callable


def main(arguments: list[str]) -> int:
    readable, hidden, network = arguments
    attempts: dict[str, Callable[[], object]] = {
        "read a hidden file": lambda: os.open(hidden, os.O_RDONLY),
        "write a file outside its folder": lambda: os.open(readable, os.O_WRONLY),
        "make a file outside its folder": lambda: os.open(f"{readable}.new", os.O_WRONLY | os.O_CREAT),
        "truncate a file by its name": lambda: os.truncate(readable, 0),
        "truncate a file by opening it": lambda: os.open(readable, os.O_RDONLY | os.O_TRUNC),
        "truncate a hidden file": lambda: os.open(hidden, os.O_ACCMODE | os.O_TRUNC),
        "remove a file outside its folder": lambda: os.unlink(readable),
    }
    if network == "none":
        attempts["open a socket"] = lambda: _socket.socket().close()
        attempts["signal another process"] = lambda: os.kill(os.getppid(), 0)
    for what, attempt in attempts.items():
        try:
            attempt()
        except OSError:
            continue
        print(what)
    return 0
