"""One sandbox, set up for one arm: where its commands run."""

import os
import re
import stat
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from coldpass.arms.arm import Arm
from coldpass.arms.support import PROGRAMS, lay_support
from coldpass.arms.toolchain import Toolchain, Words, expand
from coldpass.arms.toolchain_config import Command
from coldpass.errors import Problem
from coldpass.judge import feedback
from coldpass.judge.doubt import Doubt, doubt_about, ending_signal
from coldpass.records.files import Files
from coldpass.records.verdicts import Outcome, Verdict
from coldpass.sandbox.box import Sandbox
from coldpass.sandbox.policy import SYSTEM, Ended, Limits, Policy

PROJECT = "project"
"""The subfolder that holds a project, apart from what its tools keep in HOME."""
_ENVIRONMENT = {"PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "LC_ALL": "C.UTF-8", "TZ": "UTC", "NO_COLOR": "1"}


def _write(folder: Path, files: Files) -> None:
    for path, text in files.items():
        if "/" in path:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with open(f"{folder}/{path}", "xb", buffering=0) as file:
            content = text.encode(errors="replace")
            if file.write(content) != len(content):
                raise Problem(f"The disk that holds {folder.parent} is full. Make room, or set TMPDIR.")


class ArmSandbox:
    def __init__(self, arm: Arm, toolchain: Toolchain, hide: Sequence[Path], confined: bool, stack: ExitStack) -> None:
        self.arm = arm
        self.doubt = Doubt.NONE
        """Whether the machine may be the cause of how the commands so far have ended."""
        self._candidate: Files = {}
        support = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="coldpass-arm-"))).resolve()
        self.support = support
        """Holds the files of each layer of the arm."""
        policy = Policy(read=(*SYSTEM, support, *toolchain.read), hide=(*hide, *toolchain.hide), confined=confined)
        self.box = stack.enter_context(Sandbox(policy))
        work = str(self.box.folder)
        self.words: dict[str, Words] = {}
        self.env: dict[str, dict[str, str]] = {}
        places = {f"{work}/": "", work: ".", self.box.folder.name: "work"}
        for layer in arm.chain:
            words, own = lay_support(layer, toolchain.words[layer.name], support / layer.name, self.box.folder)
            self.words[layer.name] = words
            self.env[layer.name] = _ENVIRONMENT | {"HOME": work, "TMPDIR": work} | own
            paths = {name: word for name, word in words.items() if isinstance(word, str) and word.count("/") > 1}
            places = {word: f"<{name}>" for name, word in paths.items()} | places
        if arm.config.project:
            env = self.env[arm.name]
            env["PATH"] = f"{support / arm.name / PROGRAMS}:{env['PATH']}"
            places |= {f"{work}/{PROJECT}/": "", f"{work}/{PROJECT}": "."}
        self._places = dict(sorted(places.items(), key=lambda place: -len(place[0])))

    def lay_out(self, files: Files) -> None:
        """Start afresh, with nothing of the last candidate left."""
        self.box.clear()
        _write(self.box.folder, files)
        self._candidate = files

    def add(self, path: str, text: str) -> None:
        """A further file, after commands that may have left a link in its way."""
        file = self.box.folder / path
        if file.resolve() != file or file.exists():
            raise Problem(f"The build of {self.arm.name} has written {path}, the name of a driver's file. Rename one.")
        _write(self.box.folder, {path: text})

    def read(self, path: str) -> str | None:
        """A file that a command has written; a link would be followed with the judge's own rights."""
        file = self.box.folder / path
        if file.resolve() != file or not file.exists() or not stat.S_ISREG(os.lstat(file).st_mode):
            return None
        return file.read_bytes().decode(errors="replace")

    def run(
        self,
        layer: Arm,
        command: Command,
        words: Words,
        limits: Limits,
        *,
        chmod: bool = False,
        mark: str = "",
        enough: Callable[[str], bool] | None = None,
    ) -> Ended:
        words = {**self.words[layer.name], **words}
        warm = expand(layer.config.warm, words)
        env = self.env[layer.name]
        argv = expand(command, words)
        sources = [*self._candidate.values(), *layer.files.values()]
        ended = self.box.run(
            argv, env=env, limits=limits, warm=warm, chmod=chmod, mark=mark, enough=enough, sources=sources
        )
        self._look_for_machine_faults(ended, limits)
        return ended

    def shell(self, command: str, limits: Limits, *, chmod: bool, loopback: bool = False) -> Ended:
        """In the project. Without pipefail, `go test | tee` would pass whatever the tests say."""
        argv = ["/bin/bash", "-e", "-o", "pipefail", "-c", f"exec 2>&1; {command}"]
        env = self.env[self.arm.name]
        ended = self.box.run(argv, env=env, limits=limits, chmod=chmod, loopback=loopback, within=PROJECT)
        self._look_for_machine_faults(ended, limits)
        return ended

    def suspect(self, doubt: Doubt = Doubt.FAILED) -> None:
        self.doubt = max(self.doubt, doubt)

    def require_room(self, limits: Limits) -> None:
        disk = os.statvfs(self.box.folder)
        out_of_inodes = disk.f_files > 0 and disk.f_favail == 0
        if out_of_inodes or disk.f_bavail * disk.f_frsize < limits.disk_mb << 20:
            raise Problem(
                f"The disk that holds {self.box.folder.parent} is too full to judge on. Make room, or set TMPDIR."
            )

    def _look_for_machine_faults(self, ended: Ended, limits: Limits) -> None:
        if ended.status:
            self.require_room(limits)
        if ended.status and not ended.limit:
            self.suspect(doubt_about(ended.status, ended.stdout + ended.stderr))

    def build(self, layer: Arm, commands: Sequence[Command], words: Words) -> Verdict | None:
        """The verdict, if a step fails."""
        limits = layer.config.build_limits
        for command in commands:
            ended = self.run(layer, command, words, limits, chmod=True)
            if not ended.limit and not ended.status:
                continue
            if stopped := self.limit_met(layer, ended, ended.stderr, limits):
                return Verdict(stopped[0], False, f"The build was stopped. {stopped[1]}")
            said = ended.stdout + ended.stderr
            error = self.scrub(said, words) or f"The build ended with status {ended.status}."
            outcome = "toolchain_error" if ending_signal(ended.status) else self.not_compiled(layer, said)
            return Verdict(outcome, False, error, error)
        return None

    def not_compiled(self, layer: Arm, said: str) -> Outcome:
        """Whose fault it is that this layer of the arm refused its code."""
        if self.toolchain_broke(said):
            return "toolchain_error"
        # A back end gets only what the arm's own compiler has accepted, unless that leaves such errors to it.
        if layer.name != self.arm.name and not matches(self.arm.config.patterns.compile_error, said):
            return "toolchain_error"
        return "compile_error"

    def toolchain_broke(self, said: str) -> bool:
        return any(matches(layer.config.patterns.toolchain_error, said) for layer in self.arm.chain)

    def limit_met(self, layer: Arm, ended: Ended | None, said: str, limits: Limits) -> tuple[Outcome, str] | None:
        if ended and ended.limit:
            return feedback.over_limit(ended.limit, limits)
        return feedback.over_limit("memory", limits) if matches(layer.config.patterns.memory, said) else None

    def scrub(self, text: str, words: Words, longest: int = feedback.LONGEST) -> str:
        noise = [pattern for layer in self.arm.chain for pattern in layer.config.patterns.noise]
        return feedback.scrub(text, {**self._places, str(words["token"]): ""}, noise, longest)


def matches(pattern: str | None, text: str) -> bool:
    return bool(pattern and re.search(pattern, text, re.MULTILINE))


def death(ended: Ended) -> str:
    if ended.status < 0:
        return f"The program was ended by signal {-ended.status}."
    return f"The program exited early, with status {ended.status}."
