"""A small process that starts one confined command at a time and leaves none of its processes behind.

It runs as a script, perhaps under a toolchain's own Python, so it imports only the cheap parts of the standard
library. A child inherits its memory, so it is never told a vector, a candidate or an output.

Given a host script, it loads that once, and each child calls the script's `main(arguments)` instead of an exec.

Its mode is `confined`, `free` or `portable`. The last uses no call that only Linux has, and so loses sight of a
process that leaves the command's group.
"""

import _signal  # type: ignore[import-not-found]
import _socket
import ctypes
import gc
import marshal
import os
import resource
import select
import struct
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

PR_SET_PDEATHSIG = 1
PR_SET_SECCOMP = 22
PR_SET_CHILD_SUBREAPER = 36
PR_SET_NO_NEW_PRIVS = 38
SECCOMP_MODE_FILTER = 2
CAPABILITY_VERSION = 0x20080522
PIDFD_OPEN = 434
LANDLOCK_ADD_RULE = 445
LANDLOCK_RESTRICT_SELF = 446
LANDLOCK_READ = 4 | 8
CLONE_NEWUSER = 0x10000000
CLONE_NEWNET = 0x40000000
SIOCSIFFLAGS = 0x8914
IFF_UP = 1
LENGTH = struct.Struct("I")
MOST_DESCRIPTORS = 4
SECONDS_BETWEEN_LOOKS = 0.002

mode = sys.argv[1] if __name__ == "__main__" else "portable"
if mode != "portable":
    libc = ctypes.CDLL(None, use_errno=True)
    prctl = libc.prctl
    syscall = libc.syscall
    prctl.argtypes = [ctypes.c_int, ctypes.c_ulong, ctypes.c_char_p, ctypes.c_ulong, ctypes.c_ulong]
    syscall.argtypes = [ctypes.c_long] * 5


def must(result: int, what: str) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{what}: {os.strerror(ctypes.get_errno())}")
    return result


def own_loopback() -> None:
    """No user is mapped into the namespace, so the rights that bring its interface up end at the exec."""
    what = "`loopback` needs user namespaces, which this system denies (see docs/frameworks.md)"
    must(libc.unshare(CLONE_NEWUSER | CLONE_NEWNET), what)
    probe = _socket.socket()
    must(libc.ioctl(probe.fileno(), SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP)), what)
    probe.close()


def confine(order: "dict[str, Any]", descriptors: "list[int]") -> None:
    os.setpgid(0, 0)
    if mode != "portable":
        must(prctl(PR_SET_PDEATHSIG, _signal.SIGKILL, None, 0, 0), "pdeathsig")
    # A signal from outside must end the command where the judge sees it, and not pass for an error of its own.
    for number in (_signal.SIGINT, _signal.SIGHUP):
        _signal.signal(number, _signal.SIG_DFL)
    os.chdir(order["folder"])
    for target in range(3):
        os.dup2(descriptors[target], target)
    if order["loopback"]:
        own_loopback()
    if order["own_process"]:
        # It stays open: the rule names an inode, and the kernel makes a new one for an entry that nothing holds.
        os.set_inheritable(entry := os.open("/proc/self", os.O_PATH), True)
        rule = ctypes.create_string_buffer(struct.pack("=Qi", LANDLOCK_READ, entry))
        must(syscall(LANDLOCK_ADD_RULE, descriptors[3], 1, ctypes.addressof(rule), 0), "Landlock")
    if descriptors[3:]:
        must(syscall(LANDLOCK_RESTRICT_SELF, descriptors[3], 0, 0, 0), "Landlock")
    if order["filter"]:
        code = order["filter"].replace(order["own_pid"], struct.pack("I", os.getpid()))
        address = ctypes.c_void_p.from_buffer(ctypes.c_char_p(code)).value
        must(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, struct.pack("HP", len(code) // 8, address), 0, 0), "seccomp")
    for limit, value in order["rlimits"]:
        resource.setrlimit(limit, (value, value))


def child(
    line: _socket.socket, order: "dict[str, Any]", descriptors: "list[int]", host: "Callable[[list[str]], int] | None"
) -> "NoReturn":
    status = 1
    try:
        try:
            confine(order, descriptors)
            if host is None:
                _signal.signal(_signal.SIGPIPE, _signal.SIG_DFL)
                _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)
                os.execve(order["program"], order["argv"], order["env"])
        except Exception as error:
            send(line, str(error))
        else:
            line.close()
            for descriptor in descriptors:
                os.close(descriptor)
            status = host(order["argv"])
            sys.stdout.flush()
            sys.stderr.flush()
    finally:
        os._exit(status)


def end(leader: int) -> "tuple[int, float]":
    """Kill and reap all that the command started. Give its status and the processor time that they all took."""
    status = 0
    seconds = 0.0
    doomed = [leader]
    while True:
        for pid in doomed:
            os.kill(pid, _signal.SIGKILL)
            try:  # noqa: SIM105
                os.killpg(pid, _signal.SIGKILL)
            except ProcessLookupError:
                pass
        for pid in doomed:
            _, ended, usage = os.wait4(pid, 0)
            seconds += usage.ru_utime + usage.ru_stime
            if pid == leader:
                status = os.waitstatus_to_exitcode(ended)
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return status, seconds
        with open(f"/proc/self/task/{os.getpid()}/children") as orphans:
            doomed = [int(pid) for pid in orphans.read().split()]


def supervise(line: _socket.socket, leader: int) -> "tuple[int, float]":
    """The line becomes readable on an order to stop, and when the judge dies."""
    exited = must(syscall(PIDFD_OPEN, leader, 0, 0, 0), "pidfd_open")  # Not in `os` in conda's Python.
    select.select([exited, line.fileno()], [], [])
    os.close(exited)
    return end(leader)


def supervise_portably(line: _socket.socket, leader: int) -> "tuple[int, float]":
    reaped = 0
    while not reaped:
        if select.select([line.fileno()], [], [], SECONDS_BETWEEN_LOOKS)[0]:
            os.kill(leader, _signal.SIGKILL)
        reaped, ended, usage = os.wait4(leader, os.WNOHANG)
    try:  # noqa: SIM105
        os.killpg(leader, _signal.SIGKILL)
    except (ProcessLookupError, PermissionError):  # macOS gives the second for a group of zombies.
        pass
    return os.waitstatus_to_exitcode(ended), usage.ru_utime + usage.ru_stime


def send(line: _socket.socket, message: "str | tuple[int, float]") -> None:
    content = marshal.dumps(message)
    line.sendall(LENGTH.pack(len(content)) + content)


def serve(line: _socket.socket, host: "Callable[[list[str]], int] | None") -> None:
    while True:
        length, attached, _, _ = line.recvmsg(LENGTH.size, _socket.CMSG_SPACE(4 * MOST_DESCRIPTORS))
        if not length:
            return
        if not attached:  # An order to stop, for a command that has ended by now.
            continue
        order = marshal.loads(line.recv(LENGTH.unpack(length)[0], _socket.MSG_WAITALL))
        descriptors = memoryview(attached[0][2]).cast("i").tolist()
        for descriptor in descriptors:
            os.set_inheritable(descriptor, False)
        leader = os.fork()
        if leader == 0:
            child(line, order, descriptors, host)
        for descriptor in descriptors:
            os.close(descriptor)
        send(line, supervise_portably(line, leader) if mode == "portable" else supervise(line, leader))


def main() -> None:
    line = _socket.socket(fileno=os.dup(0))
    os.umask(0o022)
    if mode != "portable":
        must(prctl(PR_SET_CHILD_SUBREAPER, 1, None, 0, 0), "subreaper")
    if mode == "confined":
        must(prctl(PR_SET_NO_NEW_PRIVS, 1, None, 0, 0), "no_new_privs")
        must(libc.capset(struct.pack("Ii", CAPABILITY_VERSION, 0), bytes(24)), "capset")
    host: dict[str, Any] = {}
    for script in sys.argv[2:]:
        host = {"__name__": "host", "__file__": script}
        with open(script, "rb") as source:
            exec(compile(source.read(), script, "exec"), host)
    gc.freeze()
    serve(line, host["main"] if host else None)


if __name__ == "__main__":
    main()
