"""With this folder on PYTHONPATH, Python loses the calls that macOS lacks.

The names go from the standard library. A seccomp filter then fails the system calls too, also in the programs that
this one starts, whose Python may never load this file. /proc stays, since psutil has no other source here.
"""

import ctypes
import errno
import fcntl
import os
import platform
import resource
import select
import socket
import struct

NAMES = {
    os: "sched_getaffinity sched_setaffinity posix_fallocate memfd_create pidfd_open waitid O_PATH O_TMPFILE eventfd",
    fcntl: "F_OFD_SETLK F_OFD_SETLKW F_OFD_GETLK",
    resource: "prlimit",
    select: "epoll",
    socket: "MSG_CMSG_CLOEXEC SOCK_SEQPACKET",
    socket._socket: "MSG_CMSG_CLOEXEC SOCK_SEQPACKET",
}
FUNCTIONS = ("prctl", "memfd_create", "capset", "unshare")
CALLS = {
    # prctl, memfd_create, fallocate, capset and unshare
    "x86_64": [157, 319, 285, 126, 272],
    "aarch64": [167, 279, 47, 91, 97],
}
PIDFD_OPEN_AND_LANDLOCK = [434, 444, 445, 446]


def fail_system_calls():
    def instruction(code, value, skip_unless=0):
        return struct.pack("HBBI", code, 0, skip_unless, value)

    load, if_equal, give = 0x20, 0x15, 0x06
    code = instruction(load, 0)
    for number in CALLS[platform.machine()] + PIDFD_OPEN_AND_LANDLOCK:
        code += instruction(if_equal, number, 1) + instruction(give, 0x00050000 | errno.ENOSYS)
    code += instruction(give, 0x7FFF0000)
    buffer = ctypes.create_string_buffer(code)
    prctl = ctypes.CDLL(None, use_errno=True).prctl
    no_new_privileges, set_seccomp = 38, 22
    if prctl(no_new_privileges, *map(ctypes.c_ulong, (1, 0, 0, 0))) and ctypes.get_errno() == errno.ENOSYS:
        return  # A parent has done it.
    assert prctl(set_seccomp, ctypes.c_ulong(2), struct.pack("HP", len(code) // 8, ctypes.addressof(buffer))) == 0


def find_function(library, name, find=ctypes.CDLL.__getitem__):
    if name in FUNCTIONS:
        raise AttributeError(name)
    return find(library, name)


fail_system_calls()
ctypes.CDLL.__getitem__ = find_function
for module, names in NAMES.items():
    for name in names.split():
        vars(module).pop(name, None)
