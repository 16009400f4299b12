"""Other kernels than this one, as far as coldpass can tell them apart."""

import errno
import struct
from functools import cache

from coldpass.sandbox import landlock

REFER = 1 << 13
TRUNCATE = 1 << 14
SIGNALS = 2

KERNELS = {
    "this one": (0, 0),
    "no signal scoping": (0, SIGNALS),
    "no truncation": (TRUNCATE, SIGNALS),
    "Linux 5.13": (REFER | TRUNCATE, SIGNALS),
    "only signal scoping": (REFER | TRUNCATE, 0),
}
"""The rights and the scopes that each refuses. All claim this kernel's version of Landlock."""


def refuse(monkeypatch, rights, scopes, error=errno.EINVAL):
    """Have landlock_create_ruleset fail where it is asked for one of these."""
    call = landlock._call

    def picky(number, *arguments):
        if number == landlock._CREATE_RULESET:
            asked_rights, _, asked_scopes = struct.unpack("QQQ", arguments[0])
            if asked_rights & rights or asked_scopes & scopes:
                raise OSError(error, "Landlock")
        return call(number, *arguments)

    monkeypatch.setattr(landlock, "_call", picky)
    monkeypatch.setattr(landlock, "features", cache(landlock.features.__wrapped__))
