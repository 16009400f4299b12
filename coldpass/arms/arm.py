"""An arm by content: its config and its files, with no path of any machine."""

import re
from collections.abc import Callable
from pathlib import Path

import msgspec

from coldpass.arms.config import ArmConfig, CardConfig, Case
from coldpass.arms.derived.defaults import with_defaults
from coldpass.arms.needs import has_exact_results, integers_in, type_names
from coldpass.arms.toolchain_config import ToolchainConfig
from coldpass.corpus.parse import parse_text
from coldpass.corpus.seal import LITTER
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.records.base import Record
from coldpass.records.files import Files
from coldpass.records.tasks import NeutralTask, Task, Vector

SIGNATURES = "signatures.j2"
STUB = "TODO(coldpass)"
"""Marks a file from `coldpass init` that its owner has yet to write."""


def refuse_stub(path: str, text: str) -> None:
    if STUB in text:
        raise Problem(f"{path} is still a stub. Do what its {STUB} says, and remove that line.")


def in_case(name: str, case: Case) -> str:
    if case == "snake":
        return name
    if case == "lower":
        return name.lower()
    if case == "kebab":
        return name.replace("_", "-")
    camel = re.sub("_+([A-Za-z0-9])", lambda match: match[1].upper(), name)
    if case == "camel":
        return camel
    return camel[0].upper() + camel[1:]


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

    def function_name(self, task: NeutralTask, name: str) -> str:
        if not task.signatures:
            return name
        return self.respellings(task).get(name) or self._in_own_case(name)

    def respellings(self, task: NeutralTask) -> dict[str, str]:
        """The task's functions whose names the language reserves, each with the name that it has in this arm."""
        if not task.signatures:
            return {}
        reserved = {name for arm in self.chain for name in arm.config.reserved}
        names = {function.name: self._in_own_case(function.name) for function in task.functions}
        respelt = {}
        for original, name in names.items():
            if name in reserved:
                while name in reserved or name in names.values():
                    name += "_"
                respelt[original] = name
        return respelt

    def _in_own_case(self, name: str) -> str:
        for arm in self.chain:
            if arm.config.names:
                return in_case(name, arm.config.names)
        return name

    def definition(self, name: str, code: str) -> re.Match[str] | None:
        pattern = self.config.defines or r"\b{name}\b"
        return re.search(pattern.replace("{name}", re.escape(name)), code, re.MULTILINE)

    def spelling(self, name: str, code: str) -> str | None:
        """How the code spells the function that it defines by these letters, in any case and with any `_` or `-`."""
        letters = name.replace("_", "").replace("-", "")
        pattern = "[_-]?".join(map(re.escape, letters))
        spellings: list[str] = re.findall(rf"(?i)(?<!\w){pattern}_?(?!\w)", code)
        if name in spellings:
            spellings.insert(0, name)
        for spelling in dict.fromkeys(spellings):
            if self.definition(spelling, code):
                return spelling
        return None

    def defines(self, task: Task, name: str, code: str) -> bool:
        if task.signatures:
            return self.definition(name, code) is not None
        return self.spelling(name, code) is not None

    def wanted_names(self, task: Task) -> list[str]:
        """The functions by which the answer is told from other code in a reply."""
        if task.kind == "neutral":
            return [self.function_name(task, function.name) for function in task.functions]
        return task.defines if task.kind == "native" else []

    def file_name(self, module: str) -> str:
        return f"{module}.{self.config.extension.lstrip('.')}"

    def paths(self, task: Task) -> list[str]:
        """The files of an answer, modules first."""
        if task.kind == "neutral":
            return [self.file_name(module) for module in task.modules]
        return list(task.tests) if task.kind == "native" else []

    def cannot_take(self, task: Task) -> str | None:
        """The reason, if the arm must leave the task out."""
        if task.kind == "neutral":
            return self._cannot_express(task)
        if task.arm != self.name:
            return f"it is native to {task.arm}"
        setting = "test" if task.kind == "native" else "project"
        if not getattr(self.config, setting):
            raise Problem(f"The task {task.id} is {task.kind}, so conf/arm/{self.name}.yaml needs `{setting}`.")
        return None

    def _cannot_express(self, task: NeutralTask) -> str | None:
        if self.config.project:
            return "the arm runs only project tasks"
        if not self.chain[-1].config.run:
            return "the arm runs only native tasks"
        if not task.ticket_for(self.name):
            return f"it has tickets only for {', '.join(task.tickets)}"
        lacks = {lack.replace(" ", "") for arm in self.chain for lack in arm.config.lacks}
        if lacks and (lacking := lacks & type_names(task)):
            return f"the arm lacks {', '.join(sorted(lacking))}"
        if self.integers and not all(map(self.has_integers_for, task.vectors)):
            return "it needs larger integers than the arm has"
        syntax = self.chain[-1].config.syntax
        if syntax and syntax.compares and not has_exact_results(task):
            return "the arm compares results itself, which allows no tolerance and no other order"
        return None

    @property
    def integers(self) -> tuple[int, int] | None:
        """The lowest and the highest, if the language has fewer than tasks may use."""
        ranges = [arm.config.integers for arm in self.chain if arm.config.integers]
        if not ranges:
            return None
        return max(lowest for lowest, _ in ranges), min(highest for _, highest in ranges)

    def has_integers_for(self, vector: Vector) -> bool:
        if not self.integers:
            return True
        lowest, highest = self.integers
        return all(lowest <= number <= highest for number in integers_in([vector.args, vector.expect]))

    def within_integers(self, task: NeutralTask) -> NeutralTask:
        """The task without the vectors that need larger integers. Only the conformance test may be so lenient."""
        vectors = list(filter(self.has_integers_for, task.vectors))
        if len(vectors) == len(task.vectors):
            return task
        return msgspec.structs.replace(task, vectors=vectors, question=hash_data([task.question, self.integers]))

    def judging_hash(self) -> str:
        """Of all that bears on a verdict. A new setting is in it unless it is dropped here."""
        tools = self.config.toolchain
        config = msgspec.structs.replace(
            self.config,
            language="",
            tags=[],
            constructs={},
            lacks=[],
            integers=None,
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
    config = with_defaults(config_of(name))
    files = read_texts(root, f"arms/{name}")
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
