"""An arm's toolchain on this machine: install it, find it, and say what it is."""

import glob
import os
import re
import shutil
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from coldpass.arms.arm import Arm
from coldpass.arms.checkout import checkout_at, describe_checkout
from coldpass.arms.fingerprint import hash_tree, stamp_tree
from coldpass.arms.install import CommandFailed, fill_once, is_filled, run_unconfined
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.records.runs import Checkout
from coldpass.sandbox.policy import OWN_PROCESS

Words = Mapping[str, str | list[str]]
"""What each `{placeholder}` stands for."""


class ToolchainChanged(Problem):
    pass


@dataclass(frozen=True)
class Stamp:
    """The state of a fingerprinted path, taken just before it was hashed."""

    arm: str
    path: Path
    """As the config spells it, so that a link which is pointed elsewhere counts as a change."""
    skip: tuple[Path, ...]
    value: str


@dataclass(frozen=True)
class Toolchain:
    """With those of the arms that it extends."""

    words: dict[str, Words]
    """By arm."""
    version: str
    fingerprint: str
    read: tuple[Path, ...]
    hide: tuple[Path, ...]
    stamps: tuple[Stamp, ...]
    framework: str = ""
    """The hash of `project.framework`, and of a checkout beside it."""
    checkout: Checkout | None = None

    def require_unchanged(self) -> None:
        """Verdicts are stored under the fingerprint, so they must come from the files that it was taken of."""
        for stamp in self.stamps:
            if stamp_tree(stamp.path, stamp.skip) != stamp.value:
                raise ToolchainChanged(
                    f"The toolchain of {stamp.arm} has changed while it was judging: {stamp.path}. Those verdicts "
                    "are dropped, and the run has no rate. The same command resumes it."
                )


def fill(text: str, words: Words) -> str:
    """Braces around any other word stay, since commands and patterns have their own use for them."""

    def value(match: re.Match[str]) -> str:
        word = words.get(match[1], match[0])
        return word if isinstance(word, str) else " ".join(word)

    return re.sub(r"\{(\w+)\}", value, text)


def expand(command: Sequence[str | int], words: Words) -> list[str]:
    """A placeholder for a list that stands alone becomes one argument for each member."""
    argv = []
    for argument in map(str, command):
        whole = words.get(argument[1:-1]) if argument.startswith("{") and argument.endswith("}") else None
        argv += whole if isinstance(whole, list) else [fill(argument, words)]
    return argv


def user_cache() -> Path:
    return user_cache_path("coldpass")


def _scripts(arm: Arm, commands: object) -> list[str]:
    return [text for path, text in arm.files.items() if f"{{arm}}/{path}" in str(commands)]


def _base_words(arm: Arm, project: Path) -> dict[str, str | list[str]]:
    python = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
    config = arm.config.toolchain
    words: dict[str, str | list[str]] = {"python": python, "project": str(project)}
    # What the install commands use decides the folder, so a new pin, script or Python gets a new one.
    commands = [expand(command, {"python": python, "pip": python}) for command in config.install]
    tools = user_cache() / "toolchains" / f"{arm.name}-{hash_data([commands, _scripts(arm, commands)])[:12]}"
    if config.home:
        tools = (project / os.path.expanduser(fill(config.home, words))).resolve()
    words |= {"pip": [sys.executable, "-m", "pip"], "conda": [sys.executable, "-m", "coldpass.arms.conda"]}
    return words | {"tools": str(tools), "arm": str(project / "arms" / arm.name)}


def _lacks_install(arm: Arm, tools: Path) -> bool:
    return bool(arm.config.toolchain.install) and not arm.config.toolchain.home and not is_filled(tools)


def install(arm: Arm, project: Path) -> None:
    """Once for each user. Nothing happens for a toolchain that is there, or that the user has named."""
    for layer in reversed(arm.chain):
        words = _base_words(layer, project)
        if _lacks_install(layer, tools := Path(str(words["tools"]))):
            _fill_once(layer, "install", words, tools, f"Installing the toolchain of {layer.name} in {tools}")


def _fill_once(arm: Arm, step: str, words: Words, folder: Path, notice: str) -> None:
    commands = [expand(command, words) for command in getattr(arm.config.toolchain, step)]
    try:
        fill_once(folder, commands, notice)
    except CommandFailed as failure:
        raise _missing(arm, f"toolchain.{step}", str(failure)) from None


def _matching(text: str, words: Words, project: Path) -> list[Path]:
    escaped = {name: glob.escape(word) for name, word in words.items() if isinstance(word, str)}
    paths = glob.glob(os.path.normpath(os.path.expanduser(fill(text, escaped))), root_dir=project)
    return [project / path for path in sorted(paths)]


def _existing(text: str, words: Words, project: Path) -> list[Path]:
    return [path.resolve() for path in _matching(text, words, project)]


def _readable(text: str, words: Words, project: Path) -> list[Path]:
    """Resolved here, /proc/self would be the judge's own entry."""
    return [OWN_PROCESS] if Path(text).is_relative_to(OWN_PROCESS) else _existing(text, words, project)


def installed(arm: Arm, project: Path) -> bool:
    return not any(_lacks_install(layer, Path(str(_base_words(layer, project)["tools"]))) for layer in arm.chain)


def find_words(arm: Arm, project: Path) -> Words:
    if not installed(arm, project):
        raise Problem(f"The toolchain of {arm.name} is not installed. Run `coldpass setup {arm.name}`.")
    words = _base_words(arm, project)
    if arm.config.project:
        words |= _framework_words(arm, words, project)
    for name, how in arm.config.toolchain.find.items():
        if isinstance(how, str):
            on_path = "/" not in how and shutil.which(how)
            paths = [Path(on_path).resolve()] if on_path else _existing(how, words, project)
            if not paths:
                raise _missing(arm, f"toolchain.find.{name}", f"{fill(how, words)} is not there")
            words[name] = str(paths[0])
        else:
            words[name] = output_of(arm, f"toolchain.find.{name}", expand(how, words), project).decode().strip()
    return words


def _framework_words(arm: Arm, words: Words, project: Path) -> dict[str, str]:
    config = arm.config.project
    assert config

    def existing(setting: str, text: str) -> Path:
        paths = _existing(text, words, project)
        if not paths:
            raise _missing(arm, f"project.{setting}", f"{fill(text, words)} is not there")
        return paths[0]

    if not config.checkout:
        return {"framework": str(existing("framework", config.framework)), "checkout": ""}
    checkout = existing("checkout", glob.escape(config.checkout))
    if config.in_checkout is None:
        framework = existing("framework", config.framework)
    else:
        framework = existing("checkout", f"{glob.escape(str(checkout))}/{config.in_checkout}")
    return {"framework": str(framework), "checkout": str(checkout)}


def locate(arm: Arm, project: Path, skip: Sequence[Path] = ()) -> Toolchain:
    """`skip` is what belongs to the project and not to the toolchain, even where it lies inside it."""
    own = _locate_layer(arm, project, skip)
    if not arm.base:
        return own
    base = locate(arm.base, project, skip)
    return Toolchain(
        words=base.words | own.words,
        version=", ".join(filter(None, (own.version, base.version))),
        fingerprint=hash_data([own.fingerprint, base.fingerprint]),
        read=own.read + base.read,
        hide=own.hide + base.hide,
        stamps=own.stamps + base.stamps,
    )


def _locate_layer(arm: Arm, project: Path, skip: Sequence[Path]) -> Toolchain:
    config = arm.config.toolchain
    words = find_words(arm, project)
    hide = tuple(path for text in config.exclude for path in _existing(text, words, project))
    skip = (*hide, *skip)
    named = _fingerprinted(arm, words, project)
    stamps = [Stamp(arm.name, path, skip, stamp_tree(path, skip)) for path in named]

    version = ", ".join(_version_line(arm, expand(command, words), project) for command in config.version)
    paths = list(dict.fromkeys(path.resolve() for path in named))
    content = [hash_tree(path, skip, user_cache() / "hashes") for path in paths]
    of_framework = content[: len(_framework_paths(arm, words))]
    if config.prepare:
        inputs = content
        if config.prepare_inputs is not None:
            inputs = [*content[len(of_framework) :], *_hash_prepare_inputs(arm, words, project, skip)]
        key = hash_data([config.prepare, _scripts(arm, config.prepare), version, inputs])
        cache = user_cache() / "prepared" / f"{arm.name}-{key[:12]}"
        words = {**words, "cache": str(cache)}
        _fill_once(arm, "prepare", words, cache, f"Fetching the dependencies of {arm.name} into {cache}")
        paths.append(cache)
        stamps.append(Stamp(arm.name, cache, (), stamp_tree(cache, ())))
        content.append(hash_tree(cache, [], user_cache() / "hashes"))

    only_read = [path for text in config.reads for path in _readable(text, words, project)]
    checkout = _checkout(words, project) if arm.config.project else None
    return Toolchain(
        words={arm.name: words},
        # A commit alone changes no verdict, so it is no part of the fingerprint.
        version=f"{version} ({describe_checkout(checkout)})" if version and checkout else version,
        fingerprint=hash_data([version, content]),
        read=(*paths, *only_read),
        hide=hide,
        stamps=tuple(stamps),
        framework=hash_data(of_framework) if len(of_framework) > 1 else "".join(of_framework),
        checkout=checkout,
    )


def _hash_prepare_inputs(arm: Arm, words: Words, project: Path, skip: Sequence[Path]) -> list[str]:
    hashes = []
    for text in arm.config.toolchain.prepare_inputs or []:
        if words.get("checkout") or "{checkout}" not in text:
            hashes += [hash_tree(path, skip, user_cache() / "hashes") for path in _existing(text, words, project)]
    return hashes


def _checkout(words: Words, project: Path) -> Checkout | None:
    if words["checkout"]:
        return checkout_at(Path(str(words["checkout"])), project.resolve())
    framework = Path(str(words["framework"]))
    # The project's own commits are not those of a framework that lies within it.
    if any(framework.is_relative_to(folder.resolve()) for folder in (project, user_cache())):
        return None
    return checkout_at(framework, project.resolve())


def _framework_paths(arm: Arm, words: Words) -> list[Path]:
    if not arm.config.project:
        return []
    paths = [Path(str(words["framework"]))]
    if words["checkout"] and arm.config.project.in_checkout is None:
        paths.append(Path(str(words["checkout"])))
    return paths


def _fingerprinted(arm: Arm, words: Words, project: Path) -> list[Path]:
    """The framework first, if the arm has one."""
    paths = _framework_paths(arm, words)
    for text in arm.config.toolchain.paths:
        matches = _matching(text, words, project)
        if not matches and "*" not in text:
            raise _missing(arm, "toolchain.paths", f"{fill(text, words)} is not there")
        paths += matches
    return paths


def _version_line(arm: Arm, argv: list[str], project: Path) -> str:
    said = output_of(arm, "toolchain.version", argv, project).decode(errors="replace")
    return said.strip().partition("\n")[0]


def output_of(arm: Arm, setting: str, argv: list[str], folder: Path) -> bytes:
    """Run a command of the arm's config, unconfined."""
    try:
        return run_unconfined(argv, folder)
    except CommandFailed as failure:
        raise _missing(arm, setting, str(failure)) from None


def _missing(arm: Arm, setting: str, cause: str) -> Problem:
    advice = f"See `{setting}` in conf/arm/{arm.name}.yaml."
    return Problem(
        " ".join(filter(None, (f"The toolchain of {arm.name}: {cause}.", arm.config.toolchain.hint, advice)))
    )
