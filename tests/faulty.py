"""A project with a toy compiler that can be slowed, killed, broken and replaced, and a model that answers in it."""

import contextlib
import shutil
import subprocess
import time

import psutil

from projects import CASES, Trial, fake_model

ARM = """# @package arm.toy
language: Toy
extension: toy
extends: python
defines: '^def {name}\\b'
toolchain:
  home: toy
  paths: ["{tools}/bin"]
  reads: ["{tools}/share"]
build: [[sh, "{tools}/bin/wrapper", "{tools}", "{file}"]]
patterns: {toolchain_error: '^internal error', compile_error: '^TabError'}
"""
WRAPPER = """sh "$1/bin/compiler" "$@" 2> errors
status=$?
[ $status = 139 ] && exit $status
[ $status = 0 ] || { grep -v 'Killed\\|Terminated' errors; echo 'compilation failed'; exit 1; }
"""
"""Like most build tools, it does not say that its compiler was killed."""
COMPILER = """. "$1/share/prelude" || exit 1
grep -q SLOW "$2" && sleep 0.2
while grep -q WAIT "$2" && [ -e "$1/share/wait" ]; do sleep 0.01; done
grep -q CRASH "$2" && kill -SEGV $$
grep -q ICE "$2" && { echo 'internal error: no register left' >&2; exit 1; }
grep -q TYPO "$2" && { echo 'unknown word' >&2; exit 1; }
sed 's/MISCOMPILE/(/' "$2" > "${2%.toy}.py"
"""
RIGHT = "def boxes_needed(items, per_box):\n    return -(-items // per_box)\n"


class Toy(Trial):
    @classmethod
    def make(cls, root):
        toy = cls(root)
        shutil.rmtree(root / "corpus/cases")
        shutil.copytree(CASES / "suite/boxes-needed", root / "corpus/cases/boxes-needed")
        toy.write("corpus/cases/boxes-needed/reference/toy/solution.toy", RIGHT)
        toy.seal()
        toy.write("conf/arm/toy.yaml", ARM)
        toy.write("toy/bin/wrapper", WRAPPER)
        toy.write("toy/bin/compiler", COMPILER)
        toy.write("toy/share/prelude", "")
        return toy

    def copy(self, root):
        shutil.copytree(self.root, root, symlinks=True)
        return type(self)(root)

    def overrides(self, server, *more):
        return [*fake_model(server), "suite=cases", "arm=toy", *more]

    @contextlib.contextmanager
    def started(self, *argv, **env):
        """The command, in a process group of its own."""
        with subprocess.Popen(
            ["env", "--default-signal", *argv],  # Under nohup, it would rightly ignore SIGHUP.
            cwd=self.root,
            env=self.environment(**env),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def compilers(self, parent):
        """Those that run under the process with this id, which the test has started."""
        running = []
        with contextlib.suppress(psutil.Error):
            for process in psutil.Process(parent).children(recursive=True):
                with contextlib.suppress(psutil.Error):
                    if process.cmdline()[1:2] == [f"{self.root}/toy/bin/compiler"]:
                        running.append(process)
        return running

    def stored_outcomes(self):
        verdicts = [path.read_text() for path in self.project.store.glob("verdicts/*/*.json")]
        return sorted(text.partition('"outcome":"')[2].partition('"')[0] for text in verdicts)


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.01)
    return result
