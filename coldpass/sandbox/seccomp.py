"""A seccomp filter for what Landlock leaves open: sockets, files' metadata, other processes and kernel-wide state."""

import errno
import os
import platform
import struct
from functools import cache

OWN_PID = 0x7E57_AB1E
"""Stands in the program for the confined process's id, which the warden fills in."""

ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}

# System call numbers, in the order of ARCHITECTURES.
_CALLS: dict[str, tuple[int, int | None]] = {
    "socket": (41, 198),
    "socketpair": (53, 199),
    "io_uring_setup": (425, 425),
    "shmget": (29, 194),
    "semget": (64, 190),
    "msgget": (68, 186),
    "mq_open": (240, 180),
    "mq_unlink": (241, 181),
    "shmat": (30, 196),
    "shmctl": (31, 195),
    "semop": (65, 193),
    "semtimedop": (220, 192),
    "semctl": (66, 191),
    "msgsnd": (69, 189),
    "msgrcv": (70, 188),
    "msgctl": (71, 187),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "unshare": (272, 97),
    "setpriority": (141, 140),
    "ioprio_set": (251, 30),
    "sched_setscheduler": (144, 119),
    "sched_setattr": (314, 274),
    "sched_setaffinity": (203, 122),
    "prlimit": (302, 261),
    "truncate": (76, 45),
    "open": (2, None),
    "openat": (257, 56),
    "openat2": (437, 437),
    "fallocate": (285, 47),
    "memfd_create": (319, 279),
    "setsid": (112, 157),
    "setpgid": (109, 154),
    "chmod": (90, None),
    "fchmod": (91, 52),
    "fchmodat": (268, 53),
    "fchmodat2": (452, 452),
    "chown": (92, None),
    "fchown": (93, 55),
    "lchown": (94, None),
    "fchownat": (260, 54),
    "utime": (132, None),
    "utimes": (235, None),
    "futimesat": (261, None),
    "utimensat": (280, 88),
    "setxattr": (188, 5),
    "lsetxattr": (189, 6),
    "fsetxattr": (190, 7),
    "setxattrat": (463, 463),
    "removexattr": (197, 14),
    "lremovexattr": (198, 15),
    "fremovexattr": (199, 16),
    "removexattrat": (466, 466),
    "kill": (62, 129),
    "tkill": (200, 130),
    "tgkill": (234, 131),
    "pidfd_send_signal": (424, 424),
    "rt_sigqueueinfo": (129, 138),
    "rt_tgsigqueueinfo": (297, 240),
    "fcntl": (72, 25),
    "ioctl": (16, 29),
}

_LOAD = 0x20
_AND = 0x54
_IF_EQUAL = 0x15
_IF_AT_LEAST = 0x35
_RETURN = 0x06
_ALLOW = 0x7FFF0000
_KILL = 0x80000000
_ERRNO = 0x00050000
_DENY = _ERRNO | errno.EPERM
_PRETEND = _ERRNO
_X32 = 0x40000000
_AF_INET = 2
_AF_INET6 = 10
_SOCK_STREAM = 1
_SOCK_SEQPACKET = 5
_F_SETOWN = 8
_F_SETOWN_EX = 15
_FIOSETOWN = 0x8901
_SIOCSPGRP = 0x8902


def _op(code: int, value: int, yes: int = 0, no: int = 0) -> bytes:
    return struct.pack("HBBI", code, yes, no, value)


def _by_argument(index: int, values: list[int], then: int, otherwise: int, mask: int = 0xFFFFFFFF) -> bytes:
    tests = b"".join(_op(_IF_EQUAL, value, yes=len(values) - at) for at, value in enumerate(values))
    return _op(_LOAD, 16 + 8 * index) + _op(_AND, mask) + tests + _op(_RETURN, otherwise) + _op(_RETURN, then)


def _truncation_rules() -> dict[str, bytes]:
    """Leave only the ways to truncate that need a file open for writing, which every ABI of Landlock governs."""
    # With both access bits set, Linux opens a file neither for reading nor for writing.
    unwritable = [os.O_TRUNC | os.O_RDONLY, os.O_TRUNC | os.O_ACCMODE]
    mask = os.O_TRUNC | os.O_ACCMODE
    return {
        "truncate io_uring_setup": _op(_RETURN, _DENY),
        "open": _by_argument(1, unwritable, _DENY, _ALLOW, mask),
        "openat": _by_argument(2, unwritable, _DENY, _ALLOW, mask),
        # Its flags lie in memory, where no filter can read them. Its callers fall back to openat.
        "openat2": _op(_RETURN, _ERRNO | errno.ENOSYS),
    }


@cache
def truncation_program() -> bytes:
    """For the user's own commands and agents, which are otherwise unfiltered."""
    return _assemble(_truncation_rules())


@cache
def program(*, chmod: bool, signals: bool, loopback: bool = False) -> bytes:
    """`chmod` lets a linker mark its output executable. `signals` says that Landlock keeps signals inside."""
    rules = {
        **_truncation_rules(),
        # A network of its own does not keep a command from the sockets that have a path.
        "socket": _by_argument(0, [_AF_INET, _AF_INET6], _ALLOW, _DENY) if loopback else _op(_RETURN, _DENY),
        "unshare add_key request_key keyctl mq_open mq_unlink": _op(_RETURN, _DENY),
        "shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl": _op(_RETURN, _DENY),
        # Both take room faster than the watch can count it, and their callers know another way.
        "fallocate": _op(_RETURN, _ERRNO | errno.EOPNOTSUPP),
        "memfd_create": _op(_RETURN, _ERRNO | errno.ENOSYS),
        # A datagram pair could be pointed at any other socket.
        "socketpair": _by_argument(1, [_SOCK_STREAM, _SOCK_SEQPACKET], _ALLOW, _DENY, mask=0xF),
        "prlimit": _by_argument(0, [0], _ALLOW, _DENY),
        # No process leaves the group, so one signal ends them all.
        "setsid setpgid": _op(_RETURN, _PRETEND),
        "setpriority ioprio_set sched_setscheduler sched_setattr sched_setaffinity": _op(_RETURN, _PRETEND),
        "chown fchown lchown fchownat utime utimes futimesat utimensat": _op(_RETURN, _PRETEND),
        "setxattr lsetxattr fsetxattr setxattrat": _op(_RETURN, _PRETEND),
        "removexattr lremovexattr fremovexattr removexattrat": _op(_RETURN, _PRETEND),
    }
    if not chmod:
        rules["chmod fchmod fchmodat fchmodat2"] = _op(_RETURN, _PRETEND)
    if not signals:
        rules["kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo"] = _by_argument(0, [0, OWN_PID], _ALLOW, _DENY)
        rules["pidfd_send_signal"] = _op(_RETURN, _DENY)
        rules["fcntl"] = _by_argument(1, [_F_SETOWN, _F_SETOWN_EX], _DENY, _ALLOW)
        rules["ioctl"] = _by_argument(1, [_FIOSETOWN, _SIOCSPGRP], _DENY, _ALLOW)
    return _assemble(rules)


def _assemble(rules: dict[str, bytes]) -> bytes:
    """Each rule is keyed by the names of its system calls. Any other call is allowed."""
    column = list(ARCHITECTURES).index(platform.machine())
    code = _op(_LOAD, 4) + _op(_IF_EQUAL, ARCHITECTURES[platform.machine()], yes=1) + _op(_RETURN, _KILL)
    code += _op(_LOAD, 0) + _op(_IF_AT_LEAST, _X32, no=1) + _op(_RETURN, _KILL)
    for names, action in rules.items():
        numbers = [number for name in names.split() if (number := _CALLS[name][column]) is not None]
        for at, number in enumerate(numbers, 1):
            code += _op(_IF_EQUAL, number, yes=len(numbers) - at, no=len(action) // 8 if at == len(numbers) else 0)
        code += action
    return code + _op(_RETURN, _ALLOW)
