"""Judge a candidate once more, and keep its work folder with the commands that ran in it."""

import os
import re
import shlex
import shutil
import stat
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from coldpass.arms.arm import Arm
from coldpass.arms.toolchain import Toolchain, Words, expand
from coldpass.arms.toolchain_config import Command
from coldpass.judge.arm_sandbox import ArmSandbox
from coldpass.judge.job import Job
from coldpass.judge.native import judge_native
from coldpass.judge.neutral import judge_neutral
from coldpass.records.files import Files
from coldpass.sandbox.policy import Ended, Limits

_HEADER = """#!/bin/sh
# The commands that judged this candidate. Run by hand they have no sandbox and no limits, so read the code first.
cd "$(dirname "$0")/work" || exit
"""


class KeepingSandbox(ArmSandbox):
    """Each time that the work folder is laid out afresh, a new numbered step begins."""

    def __init__(self, arm: Arm, toolchain: Toolchain, hide: Sequence[Path], confined: bool, stack: ExitStack) -> None:
        super().__init__(arm, toolchain, hide, confined, stack)
        self._target = Path()
        self._steps = 0
        self._commands: list[str] = []
        self._output: list[str] = []

    def keep(self, job: Job, target: Path) -> None:
        """The arm's own files go beside `target`, in `arms/`."""
        self._target = target
        self._steps = 0
        if not (target.parent / "arms").exists():
            shutil.copytree(self.support, target.parent / "arms")
        judge = judge_native if job.task.kind == "native" else judge_neutral
        judge(self, job)
        self._save_step()

    def lay_out(self, files: Files) -> None:
        self._save_step()
        super().lay_out(files)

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
        ended = super().run(layer, command, words, limits, chmod=chmod, mark=mark, enough=enough)
        all_words = {**self.words[layer.name], **words}
        argv = _as_program(expand(command, all_words), expand(layer.config.warm, all_words))
        variables = [f"{name}={value}" for name, value in self.env[layer.name].items()]
        self._commands.append(" ".join(map(self._quoted, ["env", "-i", *variables, *argv])))
        ending = f"met the limit on {ended.limit}" if ended.limit else f"exit status {ended.status}"
        self._output.append(f"--- command {len(self._commands)}: {ending}\n{ended.stdout}{ended.stderr}\n")
        return ended

    def _quoted(self, word: str) -> str:
        """For a shell, with the sandbox's two folders replaced by their kept copies."""
        copies = {str(self.box.folder): '"$PWD"', str(self.support): '"$PWD"/../../../arms'}
        parts = re.split(f"({'|'.join(map(re.escape, copies))})", word)
        return "".join(copies.get(part) or shlex.quote(part) for part in parts if part) or "''"

    def _save_step(self) -> None:
        if not self._commands:
            return
        self._steps += 1
        step = self._target / str(self._steps)
        shutil.copytree(self.box.folder, step / "work", ignore=_not_plain, copy_function=shutil.copy)
        script = step / "commands.sh"
        script.write_text(_HEADER + "\n".join(self._commands) + "\n", encoding="utf-8")
        script.chmod(0o755)
        (step / "output.txt").write_text("".join(self._output), encoding="utf-8", errors="replace")
        self._commands.clear()
        self._output.clear()


def _as_program(argv: list[str], warm: list[str]) -> list[str]:
    """A warm script only defines `main`, which the sandbox calls. Outside it, something else must."""
    if not warm or argv[: len(warm)] != warm:
        return argv
    caller = "import runpy, sys; del sys.argv[0]; sys.exit(runpy.run_path(sys.argv[0])['main'](sys.argv[1:]))"
    return [*warm[:-1], "-c", caller, *argv[len(warm) - 1 :]]


def _not_plain(folder: str, names: list[str]) -> list[str]:
    """A link that a candidate has left would be followed with the user's own rights."""
    modes = {name: os.lstat(os.path.join(folder, name)).st_mode for name in names}
    return [name for name, mode in modes.items() if not stat.S_ISREG(mode) and not stat.S_ISDIR(mode)]
