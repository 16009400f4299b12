"""Any program that reads a prompt on standard input and prints a reply."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

from coldpass.errors import Problem
from coldpass.models.config import ProgramConfig
from coldpass.models.fault import NoAnswer
from coldpass.models.keys.secrets import redact, secrets
from coldpass.models.reply import Completion, make_reply
from coldpass.records.replies import Message, Reply, Request
from coldpass.sandbox.box import PREFIX, Sandbox
from coldpass.sandbox.policy import Ended, Limits, Policy

SHOWN_CHARACTERS = 1500


def prompt_text(messages: list[Message]) -> str:
    """Stored replies answer this very text, so it can never change."""
    return "\n".join(f"<{message.role}>\n{message.content}\n</{message.role}>\n" for message in messages)


class Command:
    def __init__(self, config: ProgramConfig, hidden: tuple[Path, ...], *, confined: bool) -> None:
        writable = tuple(Path(os.path.expanduser(path)).resolve() for path in config.writable)
        for path in writable:
            if not path.exists():
                raise Problem(f"model.writable names {path}, which does not exist. Make it, or fix the setting.")
        self.policy = Policy(read=(Path("/"),), write=writable, hide=hidden, network="host", confined=confined)
        # The user's own program is kept from the answers, not held to a candidate's limits.
        self.limits = Limits(
            cpu_seconds=config.timeout_seconds * (os.cpu_count() or 1),
            wall_seconds=config.timeout_seconds,
            memory_mb=1 << 20,
            output_kb=16 << 10,
            disk_mb=16 << 10,
            files=1_000_000,
            processes=100_000,
        )
        self.env = {
            name: value for name, value in os.environ.items() if not name.startswith("DVC_") and "PWD" not in name
        }
        self.command = config.command or ""
        self.keys = list(secrets(config).values())

    def sandbox(self, hide: Iterable[Path] = ()) -> Sandbox:
        """Other sandboxes hold hidden tests and others' answers. With one hidden, so is every later one."""
        with tempfile.TemporaryDirectory(prefix=PREFIX) as first:
            others = Path(first).parent.glob(f"{PREFIX}*")
            return Sandbox(self.policy._replace(hide=(*self.policy.hide, *others, *hide)))

    def send(self, request: Request) -> Reply:
        with self.sandbox() as box:
            # Without pipefail, a failed `curl | jq` would pass for an empty reply.
            ended = box.run(
                ["/bin/bash", "-o", "pipefail", "-c", self.command],
                env=self.env | {"TMPDIR": str(box.folder)},
                limits=self.limits,
                stdin=prompt_text(request.messages).encode(),
            )
        if ended.limit == "time":
            what = f"ran for longer than model.timeout_seconds={self.limits.wall_seconds}"
        elif ended.limit:
            what = f"passed its limit on {ended.limit}"
        elif ended.status:
            what = f"ended with status {ended.status}"
        elif ended.stderr.strip() and not ended.stdout.strip():
            what = "printed only to standard error"
        elif not ended.stdout.strip():
            raise NoAnswer("model.command printed nothing. It must print the model's reply.", transient=False)
        else:
            return make_reply(request, Completion(ended.stdout), None, self.keys)
        raise self.fault(what, ended, self.keys)

    def fault(self, what: str, ended: Ended, keys: list[str]) -> Problem:
        output = redact(ended.stderr.strip() or ended.stdout.strip(), keys)[-SHOWN_CHARACTERS:]
        ending = f": {output}" if output else "."
        return Problem(
            f"model.command {what}{ending}\nIt starts in a folder of its own, so its paths must "
            "be absolute, and it can write only there and under model.writable."
        )

    def close(self) -> None:
        pass
