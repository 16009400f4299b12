"""The settings that follow from an arm's `syntax` and its commands, so that nobody has to write them."""

import re
from typing import get_args

from msgspec.structs import replace

from coldpass.arms.config import ArmConfig
from coldpass.arms.derived.syntax import Syntax
from coldpass.arms.toolchain_config import Command
from coldpass.corpus.types import Kind


def with_defaults(config: ArmConfig) -> ArmConfig:
    if config.syntax is None:
        return config
    lacks = list(config.lacks)
    if config.types:
        lacks += [kind for kind in get_args(Kind) if kind not in config.types and kind not in lacks]
    config = replace(config, lacks=lacks, defines=config.defines or _definition_pattern(config.syntax))
    return _with_programs(config)


def _definition_pattern(syntax: Syntax) -> str:
    """The word before the function's name, unless that only exports it, and the sign after the name."""
    before, _, after = syntax.function.partition("{name}")
    keywords = [word for word in before.split() if word != syntax.export_word and "{" not in word]
    pattern = r"^[ \t]*(?:\S+[ \t]+)*?"
    if keywords:
        pattern += re.escape(keywords[-1]) + r"(?:[ \t]+\w+)*?[ \t]*\b"
    elif not before.strip():
        pattern = r"^[ \t]*"
    pattern += r"{name}\b"
    sign = after.lstrip()[:1]
    if sign and sign != "{":
        pattern += r"\s*" + re.escape(sign)
    return pattern


def _with_programs(config: ArmConfig) -> ArmConfig:
    """Without `toolchain.paths`, the toolchain is its folder, or else the programs that the commands start."""
    toolchain = config.toolchain
    if toolchain.paths:
        return config
    paths = ["{tools}"] if toolchain.home or toolchain.install else []
    find = dict(toolchain.find)
    paths += [f"{{{name}}}" for name, how in find.items() if isinstance(how, str)]

    def located(command: Command) -> Command:
        program = str(command[0])
        if "{" in program or program.startswith("./"):
            return command
        name = re.sub(r"\W", "_", program.rpartition("/")[2])
        if name not in find:
            find[name] = program
            paths.append(f"{{{name}}}")
        return [f"{{{name}}}", *command[1:]]

    build = [located(command) for command in config.build]
    run = located(config.run) if config.run else None
    return replace(config, build=build, run=run, toolchain=replace(toolchain, find=find, paths=paths))
