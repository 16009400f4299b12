"""Run `coldpass` and `dvc repro` in forks of a process that has imported everything, and their stages too.

A run otherwise starts six interpreters, which take most of its time. Each fork still runs the command's own
entry point, with its own folder, environment, streams and exit status. Tests of signals, of start-up and of the
manual start real interpreters.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["preloaded"])


def can_fork(argv, env):
    is_known = argv[0] == "coldpass" or (argv[0] == "dvc" and argv[1] != "exp")
    read_at_start = [name for name in env if name.startswith(("PYTHON", "LC_", "LANG"))]
    return is_known and all(env[name] == _AT_IMPORT.get(name) for name in read_at_start)


_AT_IMPORT = dict(os.environ)


def run(argv, cwd, env):
    """As `subprocess.run` with captured text."""
    with tempfile.TemporaryDirectory() as folder:
        process = _FORKS.Process(target=_command, args=(list(map(str, argv)), cwd, env, folder))
        _start(process)
        process.join()
        stdout, stderr = (Path(folder, name).read_text() for name in ("1", "2"))
        return subprocess.CompletedProcess(argv, process.exitcode, stdout, stderr)


def _start(process):
    """The first start makes the server, which finds `preloaded` only through its environment."""
    before = os.environ.copy()
    os.environ["PYTHONPATH"] = str(Path(__file__).parent)
    try:
        process.start()
    finally:
        os.environ.clear()
        os.environ.update(before)


def _command(argv, cwd, env, folder):
    import dvc.cli
    import dvc.stage.run

    from coldpass.cli.main import main

    for descriptor in (1, 2):
        os.dup2(os.open(Path(folder, str(descriptor)), os.O_WRONLY | os.O_CREAT | os.O_APPEND), descriptor)
    dvc.stage.run._run = _stage
    _become(argv, cwd, env, main if argv[0] == "coldpass" else lambda: sys.exit(dvc.cli.main(argv[1:])))


def _stage(_shell, command, *, cwd, env, **_):
    from dvc.stage.exceptions import StageCmdFailedError

    script = command.removeprefix("python ")
    sys.stdout.flush()
    pid = os.fork()
    if pid == 0:
        sys.stdout = sys.__stdout__
        _become([script], cwd, env, lambda: runpy.run_path(script, run_name="__main__"))
    if status := os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]):
        raise StageCmdFailedError(command, status)


def _become(argv, cwd, env, entry):
    """Run the entry point as an interpreter would, and exit."""
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    sys.argv = argv
    status = 1
    try:
        entry()
        status = 0
    except SystemExit as exit:
        if isinstance(exit.code, str):
            print(exit.code, file=sys.stderr)
        else:
            status = exit.code or 0
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)
