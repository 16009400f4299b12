"""What a confined command may do, and how it ended."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from coldpass.records.base import Settings

Count = Annotated[int, Meta(gt=0)]
Limit = Literal["time", "total_time", "memory", "output", "processes"]

CALLS_IN_TOTAL = 30
"""All the calls of one command together may take this many times the time and the output that one call may."""

SYSTEM = tuple(
    Path(path)
    for path in (
        *("/bin", "/lib", "/lib32", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec"),
        *("/etc/alternatives", "/etc/ld.so.cache", "/usr/share/zoneinfo", "/dev/random", "/dev/urandom", "/dev/zero"),
    )
)
"""What any program needs to start."""
OWN_PROCESS = Path("/proc/self")
"""Among the paths to read: the entry of the command's first process, and of no other."""


class Limits(Settings, frozen=True):
    cpu_seconds: Count = 4
    memory_mb: Count = 1024
    output_kb: Count = 1024
    """Standard output and standard error together."""
    disk_mb: Count = 64
    files: Count = 10_000
    processes: Count = 64
    """Processes at one time, threads aside."""
    wall_seconds: Count | None = None
    """For a command that mostly waits. Without it a command may wait as long as it may compute."""


class Policy(NamedTuple):
    """Besides these paths, a command may write in the sandbox's own folder. `hide` wins over the others."""

    read: tuple[Path, ...] = SYSTEM
    write: tuple[Path, ...] = ()
    hide: tuple[Path, ...] = ()
    network: Literal["none", "host"] = "none"
    confined: bool = True
    """False keeps only the environment and the limits on time, memory and output."""


class Ended(NamedTuple):
    status: int
    """The exit status, or minus the signal's number."""
    stdout: str
    stderr: str
    limit: Limit | None
    """The limit that stopped the command."""
    cpu_seconds: float = 0.0
