import errno
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from coldpass.errors import Problem
from coldpass.sandbox import landlock, seccomp, watch
from coldpass.sandbox.box import Sandbox
from coldpass.sandbox.policy import OWN_PROCESS, SYSTEM, Limits, Policy
from coldpass.sandbox.selftest import require_confinement
from kernels import KERNELS, SIGNALS, refuse


def sh(box, script, **limits):
    return box.run(["sh", "-c", script], env={"PATH": "/usr/bin:/bin"}, limits=Limits(**limits))


def alive(marker):
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [path] if marker.encode() in path.read_bytes() else []
        except OSError:
            continue
    return found


@pytest.fixture(params=KERNELS)
def any_kernel(request, monkeypatch):
    refuse(monkeypatch, *KERNELS[request.param])


@pytest.fixture
def box():
    with Sandbox(Policy()) as box:
        yield box


def test_a_command_gets_its_input_and_gives_its_status(box):
    ended = box.run(["sh", "-c", "cat; echo no >&2; exit 3"], env={"PATH": "/bin"}, limits=Limits(), stdin=b"yes")
    assert ended[:4] == (3, "yes", "no\n", None)


def test_a_hidden_folder_stays_hidden_under_a_readable_one(tmp_path, any_kernel):
    (tmp_path / "deep/secret").mkdir(parents=True)
    (tmp_path / "deep/secret/vectors").write_text("hidden")
    (tmp_path / "deep/library").write_text("open")
    (tmp_path / "link").symlink_to(tmp_path / "deep/secret")
    with Sandbox(Policy(read=(*SYSTEM, tmp_path), hide=(tmp_path / "deep/secret",))) as box:
        ended = sh(box, f"cd {tmp_path}; cat deep/library deep/secret/vectors link/vectors")
    assert ended.stdout == "open"
    assert ended.stderr.count("Permission denied") == 2


def test_a_readable_file_cannot_be_changed_in_any_way(tmp_path, any_kernel):
    file = tmp_path / "library"
    file.write_text("as it was")
    before = file.stat()
    with Sandbox(Policy(read=(*SYSTEM, tmp_path))) as box:
        sh(box, f"echo x >> {file}; chmod 0 {file}; touch -d 2001-01-01 {file}; truncate -s0 {file}; rm -f {file}")
        sh(box, f"ln {file} here; echo x >> here; touch {tmp_path}/new")
    after = file.stat()
    assert (after.st_mode, after.st_mtime_ns, file.read_text()) == (before.st_mode, before.st_mtime_ns, "as it was")
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(("network", "connects"), [("none", False), ("host", True)])
def test_the_network_follows_the_policy(network, connects, any_kernel):
    with socket.create_server(("127.0.0.1", 0)) as server, Sandbox(Policy(network=network)) as box:
        script = f"exec 3<>/dev/tcp/127.0.0.1/{server.getsockname()[1]}"
        assert (box.run(["/bin/bash", "-c", script], env={}, limits=Limits()).status == 0) == connects


def test_no_signal_leaves_the_sandbox(any_kernel):
    with subprocess.Popen(["sleep", "60"]) as bystander, Sandbox(Policy()) as box:
        ended = sh(box, f"kill {bystander.pid} || kill -9 $PPID || kill -TERM $$")
        assert bystander.poll() is None
        bystander.kill()
    assert ended.status == -signal.SIGTERM


@pytest.mark.parametrize("network", ["none", "host"])
def test_no_process_is_left_behind(network, any_kernel):
    marker = f"86399.{os.getpid()}"
    with Sandbox(Policy(network=network)) as box:
        assert sh(box, f"(setsid sh -c 'touch up; sleep {marker}' &); until [ -e up ]; do sleep 0.01; done").status == 0
        assert not alive(marker)


def test_a_command_dies_with_the_judge():
    marker = f"86398.{os.getpid()}"
    script = (
        "import os, sys; from coldpass.sandbox.box import *; box = Sandbox(Policy()); print(box.folder, flush=True);"
        "box.run(['/bin/sleep', os.environ['SECONDS']], env={}, limits=Limits(cpu_seconds=600))"
    )
    with subprocess.Popen([sys.executable, "-c", script], env={"SECONDS": marker}, stdout=subprocess.PIPE) as judge:
        folder = judge.stdout.readline().strip()
        assert eventually(lambda: alive(marker))
        judge.kill()
    assert eventually(lambda: not alive(marker))
    os.rmdir(folder)


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


@pytest.mark.parametrize(
    ("script", "limit"),
    [
        ("while :; do :; done", "time"),
        ("trap '' XCPU ALRM TERM; while :; do :; done", "time"),
        ("while :; do sleep 0.05; done", "time"),
        ("yes", "output"),
        ("yes >&2", "output"),
        ("yes > file", "output"),
        ("i=0; while :; do i=$((i+1)); head -c 500000 /dev/zero > $i; done", "output"),
        # Bounded, so that a guard that failed would cost no more than this test.
        ("f() { [ $1 -gt 0 ] && { f $(($1-1)) & f $(($1-1)) & }; sleep 30; }; f 8", "processes"),
    ],
)
def test_what_has_no_end_is_stopped(box, script, limit):
    assert sh(box, script, cpu_seconds=1 if limit == "time" else 20, disk_mb=4).limit == limit
    box.clear()
    assert sh(box, "ls -A").stdout == ""


def test_time_spent_waiting_for_a_core_is_not_counted(box):
    # Half a second of work must pass a limit of one, while rivals on its core stretch it to over two on the clock.
    core = min(os.sched_getaffinity(0))
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {core})
    rivals = [subprocess.Popen(["sh", "-c", "while :; do :; done"], start_new_session=True) for _ in range(4)]
    try:
        ended = box.run(["perl", "-e", "1 while (times)[0] + (times)[1] < 0.5"], env={}, limits=Limits(cpu_seconds=1))
    finally:
        os.sched_setaffinity(0, before)
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert (ended.status, ended.limit) == (0, None)


def test_a_folder_that_is_locked_or_very_deep_is_still_cleared(box):
    deep = "mkdir 'locked', 0; for (1..1500) { mkdir 'd'; chdir 'd' }"
    box.run(["perl", "-e", deep], env={}, limits=Limits())
    box.clear()
    assert not list(box.folder.iterdir())


def test_a_program_that_cannot_start_is_a_fault_and_the_box_goes_on(box):
    with pytest.raises(Problem, match="could not start /no/such/compiler"):
        box.run(["/no/such/compiler"], env={}, limits=Limits())
    assert sh(box, "echo fine").stdout == "fine\n"


def test_a_warm_host_that_cannot_load_is_a_fault(box, tmp_path):
    (tmp_path / "host.py").write_text("import no_such_module")
    warm = [sys.executable, str(tmp_path / "host.py")]
    with pytest.raises(Problem, match="no_such_module"):
        box.run(warm, env={}, limits=Limits(), warm=warm)


def test_a_python_built_for_an_old_c_library_will_do(box, tmp_path, monkeypatch):
    """conda's is one: its `os` has neither memfd_create nor pidfd_open."""
    monkeypatch.delattr(os, "memfd_create", raising=False)
    host = "import os\nvars(os).pop('pidfd_open', None)\ndef main(_): return os.write(1, os.read(0, 9))"
    (tmp_path / "host.py").write_text(host)
    warm = [sys.executable, str(tmp_path / "host.py")]
    assert box.run(warm, env={}, limits=Limits(), warm=warm, stdin=b"yes")[:4] == (3, "yes", "", None)


def test_without_landlock_only_sandbox_off_judges(monkeypatch):
    refuse(monkeypatch, -1, -1, errno.ENOSYS)
    with pytest.raises(Problem, match="sandbox=off"):
        Sandbox(Policy())
    with Sandbox(Policy(confined=False)) as box:
        assert sh(box, "yes").limit == "output"


def test_a_command_may_be_given_its_own_entry_in_proc_and_no_other():
    script = f"read line < /proc/self/maps && echo own; read line < /proc/{os.getpid()}/cmdline; cat /proc/self/maps"
    with Sandbox(Policy(read=(*SYSTEM, OWN_PROCESS))) as box:
        for _ in range(2):
            ended = sh(box, f"{script}; true")
            assert (ended.stdout, ended.stderr.count("Permission denied")) == ("own\n", 2)


def test_a_loopback_of_its_own_reaches_no_server_of_the_host(tmp_path):
    code = """
import socket, sys
with socket.create_server(("127.0.0.1", 0)) as own:
    socket.create_connection(own.getsockname()).close()
for reach in (lambda: socket.create_connection(("127.0.0.1", int(sys.argv[1]))), lambda: socket.socket(socket.AF_UNIX)):
    try:
        reach()
    except OSError as error:
        print(type(error).__name__)
"""
    python = os.path.realpath(sys._base_executable)
    with socket.create_server(("127.0.0.1", 0)) as host, Sandbox(Policy((*SYSTEM, Path(sys.base_prefix)))) as box:
        ended = box.run([python, "-S", "-c", code, str(host.getsockname()[1])], env={}, limits=Limits(), loopback=True)
    assert (ended.stdout.split(), ended.stderr) == (["ConnectionRefusedError", "PermissionError"], "")


@pytest.mark.parametrize(
    ("call", "limits", "limit"),
    [
        ("1 while (times)[0] + (times)[1] < 0.4 * $_", {"cpu_seconds": 1}, None),
        ("select undef, undef, undef, 0.4", {"cpu_seconds": 1}, None),
        ("print 'x' x 900", {"output_kb": 1}, None),
        ("print 'x' x ($_ == 3 ? 1100 : 1)", {"output_kb": 1}, "output"),
        ("print 'x' x 900, 'MARK' for 1..20", {"output_kb": 1}, "output"),
        ("1 while $_ == 3", {"cpu_seconds": 1}, "time"),
    ],
)
def test_limits_hold_for_each_call(box, call, limits, limit):
    script = f"$| = 1; for (1..4) {{ {call}; print 'MARK' }}"
    assert box.run(["perl", "-e", script], env={}, limits=Limits(**limits), mark="MARK").limit == limit


def test_all_calls_together_have_a_cap(box, monkeypatch):
    monkeypatch.setattr(watch, "CALLS_IN_TOTAL", 1.5)
    script = "$| = 1; for (1..99) { 1 while (times)[0] + (times)[1] < 0.1 * $_; print 'MARK' }"
    assert box.run(["perl", "-e", script], env={}, limits=Limits(cpu_seconds=1), mark="MARK").limit == "total_time"


CHANGES = """
import ctypes, os, struct, sys
libc = ctypes.CDLL(None)
for path in sys.argv[1:]:
    how = struct.pack("QQQ", os.O_RDONLY | os.O_TRUNC, 0, 0)
    for change in (
        *(lambda mode=mode: os.open(path, mode | os.O_TRUNC) for mode in range(4)),
        lambda: os.truncate(path, 0),
        lambda: os.ftruncate(os.open(path, os.O_RDONLY), 0),
        lambda: libc.syscall(437, -100, path.encode(), how, len(how)),
        lambda: os.uname().machine == "x86_64" and libc.syscall(2, path.encode(), os.O_TRUNC),
        lambda: os.write(os.open(path, os.O_WRONLY | os.O_APPEND), b"more"),
        lambda: (os.link(path, "linked"), open("linked", "w")),
        lambda: os.rename(path, "moved"),
        lambda: os.unlink(path),
    ):
        try:
            change()
        except OSError:
            pass
for text in ("first", "own"):
    with open("own", "w") as file:
        file.write(text)
print(open("own").read())
"""


@pytest.mark.parametrize("network", ["none", "host"], ids=["candidate", "agent"])
def test_no_file_outside_is_changed_on_any_kernel(tmp_path, any_kernel, network):
    files = [tmp_path / "readable", tmp_path / "hidden"]
    for file in files:
        file.write_text("as it was")
    policy = Policy(read=(*SYSTEM, Path(sys.base_prefix), tmp_path), hide=(files[1],), network=network)
    with Sandbox(policy) as box:
        command = [os.path.realpath(sys._base_executable), "-S", "-c", CHANGES, *map(str, files)]
        ended = box.run(command, env={}, limits=Limits())
    assert (ended.stdout, ended.stderr) == ("own\n", "")
    assert [file.read_text() for file in files] == ["as it was"] * 2
    require_confinement(network)


def test_a_machine_that_is_short_of_files_is_not_taken_for_an_older_kernel(monkeypatch):
    refuse(monkeypatch, 0, SIGNALS, errno.EMFILE)
    with pytest.raises(OSError, match="Landlock"):
        landlock.features()


def test_an_order_larger_than_the_lines_buffer_arrives_whole(box):
    env = {f"V{number}": "x" * 100_000 for number in range(5)}
    assert len(box.run(["/usr/bin/env"], env=env, limits=Limits()).stdout) == 5 * len("V0=\n") + 500_000


def test_the_self_test_notices_a_sandbox_that_does_not_hold(monkeypatch):
    refuse(monkeypatch, *KERNELS["no truncation"])
    monkeypatch.setattr(seccomp, "truncation_program", bytes)
    with pytest.raises(Problem, match="can truncate a file by its name, truncate a file by opening it"):
        require_confinement("host")
