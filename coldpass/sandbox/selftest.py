"""See that the sandbox keeps its promises on this very kernel, before it is trusted with a model's code."""

import os
import sys
import tempfile
from pathlib import Path
from typing import Literal

from coldpass.errors import Problem
from coldpass.sandbox.box import Sandbox
from coldpass.sandbox.policy import Limits, Policy

_ESCAPES = [sys.executable, "-I", "-S", str(Path(__file__).with_name("escapes.py"))]


def require_confinement(network: Literal["none", "host"]) -> None:
    """Candidates have no network. Commands and agents have the host's."""
    with tempfile.TemporaryDirectory(prefix="coldpass-selftest-") as folder:
        readable = Path(folder, "readable")
        hidden = Path(folder, "hidden")
        readable.write_text("text")
        hidden.write_text("text")
        with Sandbox(Policy(read=(Path(folder),), hide=(hidden,), network=network)) as box:
            ended = box.run(
                [*_ESCAPES, str(readable), str(hidden), network],
                env={"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH", "")},
                limits=Limits(),
                warm=_ESCAPES,
            )
    if ended.status or ended.limit:
        raise Problem(f"The sandbox's own test ended with status {ended.status}. Run the same command again.")
    if ended.stdout:
        escapes = ", ".join(ended.stdout.splitlines())
        raise Problem(
            f"The sandbox does not hold on this kernel: a confined program can {escapes}. "
            "Use another kernel, or set `sandbox=off` to run code unconfined."
        )
