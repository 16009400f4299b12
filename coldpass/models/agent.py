"""Any coding agent's command, started in a scratch copy of a project."""

import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from coldpass.arms.arm import Arm
from coldpass.arms.support import PROGRAMS, lay_support
from coldpass.arms.toolchain import Words
from coldpass.errors import Problem
from coldpass.models.command import Command
from coldpass.models.config import AgentConfig
from coldpass.models.keys.credentials import Credentials, read_credentials
from coldpass.models.keys.secrets import HIDDEN, redact
from coldpass.models.reply import Completion, make_reply
from coldpass.records.files import Changes, File, Tree
from coldpass.records.replies import Reply, Request, Stop
from coldpass.sandbox.box import Sandbox
from coldpass.sandbox.policy import Ended
from coldpass.sandbox.tree import TooLarge, as_changes, difference, overlay, read_tree, write_tree

LONGEST_ARGUMENT = 100_000
LARGEST_CREDENTIALS = 16 << 20
_INSTRUCTIONS = ("*.md", ".*rules", ".*/*.md", ".*/rules", ".*/skills", ".config/*/*.md")
_MOVES_HOME = re.compile(r"XDG_\w+_HOME|CLAUDE_CONFIG_DIR|CODEX_HOME")
_WORDS = re.compile(r"""(?P<ticket>(?P<quote>["']?)\{ticket\}(?P=quote))|'[^']*'|"(?:\\.|[^"\\])*"|\\.""")


class AgentSetup(NamedTuple):
    """All that an agent is given besides its request."""

    arm: Arm
    words: Words
    scaffold: Tree
    changes: Changes
    """What the attempts before have changed."""


AgentSetups = Callable[[Request], AgentSetup]


def agent_prompt(request: Request) -> str:
    """Return the ticket, and in a round of repair each failure. Stored replies answer this very text."""
    return "\n".join(message.content for message in request.messages if message.role == "user")


class Agent(Command):
    def __init__(self, config: AgentConfig, hidden: tuple[Path, ...], setups: AgentSetups, *, confined: bool) -> None:
        super().__init__(config, hidden, confined=confined)
        self.setups = setups
        self.ignore = config.ignore
        self.env = {name: value for name, value in self.env.items() if not _MOVES_HOME.fullmatch(name)}
        self.by_argument = "{ticket}" in self.command
        # The ticket is the shell's first argument, so no word of it is ever read as code.
        self.command = _WORDS.sub(_ticket_as_argument, self.command)
        if "{ticket}" in self.command:
            raise Problem("In model.command, {ticket} must be a word of its own, and not within a quoted text.")
        self.credentials = config.credential_files
        for path in self.credentials:
            if not path.is_file() or not path.is_relative_to(Path.home()) or ".." in path.parts:
                raise Problem(f"model.credentials names {path}, which is no file in your home folder.")

    def send(self, request: Request) -> Reply:
        setup = self.setups(request)
        assert request.workspace and setup.arm.config.project
        given = overlay(setup.scaffold, as_changes(request.workspace.card))
        start = overlay(given, setup.changes)
        ignore = [*setup.arm.config.project.ignore, *self.ignore]
        with self.sandbox(_instruction_files(setup.arm.config.card.file)) as box:
            write_tree(box.folder / "project", start)
            ended = self._run(box, setup, agent_prompt(request))
            stop = _stop_of(ended)
            try:
                final = read_tree(box.folder / "project", ignore)
            except TooLarge:
                final = start
                stop = "output_limit"
            login = self._read_login(box.folder)

        keys_in_text = sorted([*self.keys, *login.values], key=len, reverse=True)
        keys_in_files = sorted([*self.keys, *login.secrets], key=len, reverse=True)
        if ended.status and stop == "end" and not difference(start, final, ignore):
            raise self.fault(f"ended with status {ended.status} and changed no file", ended, keys_in_text)
        answer = Completion(_transcript(ended, box.folder), stop, ended.limit or f"status {ended.status}")
        reply = make_reply(request, answer, None, keys_in_text)
        changes = _redacted_changes(difference(given, final, ignore), keys_in_files)
        return msgspec.structs.replace(reply, scaffold=setup.scaffold, changes=changes).checksummed()

    def _run(self, box: Sandbox, setup: AgentSetup, prompt: str) -> Ended:
        argv = ["/bin/bash", "-o", "pipefail", "-c", self.command, "agent"]
        stdin = prompt.encode()
        if self.by_argument:
            if len(stdin) > LONGEST_ARGUMENT or "\0" in prompt:
                raise Problem(f"A ticket as an argument has at most {LONGEST_ARGUMENT:,} bytes. Use standard input.")
            argv.append(prompt)
            stdin = b""
        env = self._prepare_home(setup, box.folder)
        return box.run(argv, env=env, limits=self.limits, stdin=stdin, within="project")

    def _read_login(self, folder: Path) -> Credentials:
        """The agent may have renewed a token in its own copy of a file, so both are read."""
        copies = [self._copy_of(path, folder) for path in self.credentials]
        return read_credentials([*self.credentials, *filter(_is_small_file, copies)])

    def _copy_of(self, credential: Path, folder: Path) -> Path:
        return folder / "home" / credential.relative_to(Path.home())

    def _prepare_home(self, setup: AgentSetup, folder: Path) -> dict[str, str]:
        """Make the agent's home, and return its environment."""
        for name in ("home", "tmp"):
            (folder / name).mkdir()
        for path in self.credentials:
            copy = self._copy_of(path, folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)
        lay_support(setup.arm, setup.words, folder / "arm", folder / "home")
        programs = f"{folder / 'arm' / PROGRAMS}:{self.env.get('PATH', '/usr/bin:/bin')}"
        own = {"HOME": str(folder / "home"), "TMPDIR": str(folder / "tmp"), "PATH": programs}
        return {"PYTHONUSERBASE": str(Path.home() / ".local")} | self.env | own


def _ticket_as_argument(word: re.Match[str]) -> str:
    return '"$1"' if word["ticket"] else word[0]


def _stop_of(ended: Ended) -> Stop:
    if ended.limit == "time":
        return "timeout"
    return "output_limit" if ended.limit else "end"


def _is_small_file(path: Path) -> bool:
    return os.access(path, os.R_OK) and path.is_file() and path.stat().st_size <= LARGEST_CREDENTIALS


def _redacted_changes(changes: Changes, keys: list[str]) -> Changes:
    redacted: Changes = {}
    for path, file in changes.items():
        redacted[redact(path, keys)] = _redacted(file, keys) if file else None
    return redacted


def _redacted(file: File, keys: list[str]) -> File:
    data = file.data
    for key in keys:
        data = data.replace(key.encode(errors="replace"), HIDDEN.encode())
    return msgspec.structs.replace(file, text=redact(file.text, keys), data=data)


def _instruction_files(card_file: str) -> Iterator[Path]:
    scratch = Path(tempfile.gettempdir()).resolve()
    globs = (*_INSTRUCTIONS, card_file, f".*/{Path(card_file).name}")
    for folder in {Path.home(), scratch, *scratch.parents}:
        for glob in globs:
            yield from folder.glob(glob)


def _transcript(ended: Ended, folder: Path) -> str:
    """A transcript may be published, so it names no folder of this machine's user."""
    text = "\n".join(filter(None, (ended.stdout, ended.stderr))).replace(str(folder), "<scratch>")
    return text.replace(f"{Path.home()}/", "~/")
