"""The sections of `conf/arm/<arm>.yaml` that say where its toolchain and its framework are."""

import re
from pathlib import PurePosixPath
from typing import Annotated

from msgspec import Meta

from coldpass.records.base import Settings

Command = Annotated[list[str | int], Meta(min_length=1)]


class ToolchainConfig(Settings, frozen=True):
    install: list[Command] = []
    prepare: list[Command] = []
    """Fill `{cache}`, with the network, once for each state of the toolchain."""
    prepare_inputs: list[str] | None = None
    """The files of the framework that `prepare` depends on. None stands for all of them."""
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
    checkout: str | None = None
    """The user's own copy of the framework's source, as `{checkout}`."""
    in_checkout: str | None = "."
    """What becomes `{framework}` within it. With None, `{framework}` stays and the checkout is hashed beside it."""
    programs: dict[Annotated[str, Meta(pattern=r"^\w[\w.+-]*$")], Command] = {}
    """On the PATH of set-up commands, checks and the agent."""
    links: dict[Annotated[str, Meta(pattern=r"^(?!.*\.\.)[\w.@][\w.@/-]*$")], str] = {}
    """Paths in the project that lead to what is installed outside it, for tools that look only in the project."""
    ignore: list[str] = []
    protect: list[str] = []
    chmod: bool = False
    blocked: str | None = None
    """How the framework's tools say that they lack the network, where they have words of their own for it."""

    def __post_init__(self) -> None:
        try:
            re.compile(self.blocked or "")
        except re.error as error:
            raise ValueError(f"`{self.blocked}` is not a valid regular expression: {error}") from None
        for path in self.links:
            if any(other != path and PurePosixPath(path).is_relative_to(other) for other in self.links):
                raise ValueError(f"the link `{path}` lies within another")
