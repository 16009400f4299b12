"""An arm by content: its config and its files, with no path of any machine."""

import re
from collections.abc import Callable
from pathlib import Path

import msgspec

from coldpass.arms.config import ArmConfig, CardConfig, Case, ToolchainConfig
from coldpass.corpus.parse import parse_text
from coldpass.corpus.seal import LITTER
from coldpass.corpus.types import parse_type
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.records.base import Record
from coldpass.records.files import Files
from coldpass.records.tasks import Task

SIGNATURES = "signatures.j2"
STUB = "TODO(coldpass)"
"""Marks a file from `coldpass init` that its owner has yet to write."""


def refuse_stub(path: str, text: str) -> None:
    if STUB in text:
        raise Problem(f"{path} is still a stub. Do what its {STUB} says, and remove that line.")


def in_case(name: str, case: Case) -> str:
    if case in ("snake", "kebab"):
        return name if case == "snake" else name.replace("_", "-")
    joined = re.sub("_+([A-Za-z0-9])", lambda found: found[1].upper(), name)
    return joined[0].upper() + joined[1:] if case == "pascal" else joined


class Arm(Record, frozen=True):
    name: str
    config: ArmConfig
    files: Files
    base: "Arm | None" = None
    """The arm whose language this one compiles to."""

    @property
    def chain(self) -> list["Arm"]:
        return [self, *(self.base.chain if self.base else [])]

    @property
    def tags(self) -> list[str]:
        """The names of the language on a fence. Prompts use the first."""
        own = [self.name, self.config.language, self.config.extension.lstrip(".")]
        return [tag.lower() for tag in (*self.config.tags, *own)]

    def function_name(self, task: Task, name: str) -> str:
        if not task.signatures:
            return name
        return self.respellings(task).get(name) or self._in_own_case(name)

    def respellings(self, task: Task) -> dict[str, str]:
        """The task's functions whose names the language reserves, each with the name that it has in this arm."""
        reserved = {name for arm in self.chain for name in arm.config.reserved}
        names = {function.name: self._in_own_case(function.name) for function in task.functions}
        respelt = {}
        for original, name in names.items():
            if task.signatures and name in reserved:
                while name in reserved or name in names.values():
                    name += "_"
                respelt[original] = name
        return respelt

    def _in_own_case(self, name: str) -> str:
        case: Case = next((arm.config.names for arm in self.chain if arm.config.names), "snake")
        return in_case(name, case)

    def definition(self, name: str, code: str) -> re.Match[str] | None:
        pattern = self.config.defines or r"\b{name}\b"
        return re.search(pattern.replace("{name}", re.escape(name)), code, re.MULTILINE)

    def spelling(self, name: str, code: str) -> str | None:
        """How the code spells the function that it defines by these letters, in any case and with any `_` or `-`."""
        letters = "[_-]?".join(map(re.escape, name.replace("_", "").replace("-", "")))
        met = re.findall(rf"(?i)(?<!\w){letters}_?(?!\w)", code)
        spellings = dict.fromkeys([*([name] if name in met else []), *met])
        return next((one for one in spellings if self.definition(one, code)), None)

    def defines(self, task: Task, name: str, code: str) -> bool:
        return bool((self.definition if task.signatures else self.spelling)(name, code))

    def wanted_names(self, task: Task) -> list[str]:
        """The functions by which the answer is told from other code in a reply."""
        return task.defines or [self.function_name(task, function.name) for function in task.functions]

    def file_name(self, module: str) -> str:
        return f"{module}.{self.config.extension.lstrip('.')}"

    def paths(self, task: Task) -> list[str]:
        """The files of an answer, modules first."""
        return list(task.tests) or [self.file_name(module) for module in task.modules]

    def cannot_take(self, task: Task) -> str | None:
        if task.kind != "neutral":
            needs = "test" if task.kind == "native" else "project"
            if task.arm == self.name and not getattr(self.config, needs):
                raise Problem(f"The task {task.id} is {task.kind}, so conf/arm/{self.name}.yaml needs `{needs}`.")
            return None if task.arm == self.name else f"it is native to {task.arm}"
        if not self.chain[-1].config.run:
            return f"the arm runs only {'project' if self.config.project else 'native'} tasks"
        lacks = {lack.replace(" ", "") for arm in self.chain for lack in arm.config.lacks}
        texts = [text for f in task.functions for text in (*f.params.values(), f.returns)] if lacks else []
        parts = [part for text in texts for part in parse_type(text, task.records).parts()]
        # `map[list]` stands for a map of any list.
        outlines = {f"{part.kind}[{','.join(item.kind for item in part.items)}]" for part in parts}
        needed = ({name for part in parts for name in (part.kind, str(part).replace(" ", ""))} | outlines) & lacks
        return f"the arm lacks {', '.join(sorted(needed))}" if needed else None

    def judging_hash(self) -> str:
        """Of all that bears on a verdict. A new setting is in it unless it is dropped here."""
        tools = self.config.toolchain
        config = msgspec.structs.replace(
            self.config,
            language="",
            tags=[],
            constructs={},
            lacks=[],
            rejects="",
            fixer=[],
            card=CardConfig(),
            toolchain=ToolchainConfig(find=tools.find, exclude=tools.exclude, reads=tools.reads),
            patterns=msgspec.structs.replace(self.config.patterns, error_class=None),
        )
        files = {path: text for path, text in self.files.items() if path != SIGNATURES}
        return hash_data([config, files, self.base and self.base.judging_hash()])


def read_texts(root: Path, within: str) -> Files:
    folder = root / within
    return {
        path.relative_to(folder).as_posix(): parse_text(path.read_bytes(), str(path.relative_to(root)))
        for path in sorted(folder.rglob("*"))
        if path.is_file() and LITTER.isdisjoint(path.relative_to(folder).parts)
    }


def load_arm(root: Path, name: str, config_of: Callable[[str], ArmConfig], within: tuple[str, ...] = ()) -> Arm:
    if name in within:
        raise Problem(f"Arms extend each other in a circle: {' -> '.join((*within, name))}.")
    config, files = config_of(name), read_texts(root, f"arms/{name}")
    for template in config.driver.values():
        if template not in files:
            raise Problem(f"conf/arm/{name}.yaml: `driver` names arms/{name}/{template}, which is missing.")
        refuse_stub(f"arms/{name}/{template}", files[template])
    if not config.extends:
        return Arm(name, config, files)
    base = load_arm(root, config.extends, config_of, (*within, name))
    return Arm(name, config, files, _reserving(base, config.reserved))


def _reserving(arm: Arm, names: list[str]) -> Arm:
    """The extended arm's driver must call each function by the name that the model was shown."""
    config = msgspec.structs.replace(arm.config, reserved=[*arm.config.reserved, *names])
    return Arm(arm.name, config, arm.files, arm.base and _reserving(arm.base, names))
