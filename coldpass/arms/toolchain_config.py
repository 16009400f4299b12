"""The sections of `conf/arm/<arm>.yaml` that say where its toolchain and its framework are."""

from typing import Annotated

from msgspec import Meta

from coldpass.records.base import Settings

Command = Annotated[list[str | int], Meta(min_length=1)]


class ToolchainConfig(Settings, frozen=True):
    install: list[Command] = []
    prepare: list[Command] = []
    """Fill `{cache}`, with the network, once for each state of the toolchain."""
    home: str | None = None
    """The user's own toolchain, as `{tools}`, in place of the one that `install` makes."""
    find: dict[str, str | Command] = {}
    """Further placeholders: a path, a program on PATH, or a command that prints a path."""
    version: list[Command] = []
    paths: list[str] = []
    """Fingerprinted and readable."""
    exclude: list[str] = []
    """Neither, although they lie under `paths` or `reads`."""
    reads: list[str] = []
    """Readable only: the system's share, such as shared libraries."""
    hint: str = ""


class ProjectConfig(Settings, frozen=True):
    framework: str
    """A file or a folder, as `{framework}`. Its content is in the keys of replies as well as of verdicts."""
    programs: dict[Annotated[str, Meta(pattern=r"^\w[\w.+-]*$")], Command] = {}
    """On the PATH of set-up commands, checks and the agent."""
    ignore: list[str] = []
    protect: list[str] = []
    chmod: bool = False
