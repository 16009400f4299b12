"""From the files of one task to its record, with an error that names the file for each slip."""

import re
from typing import Any

from msgspec.structs import replace

from coldpass.corpus.files import TaskFile
from coldpass.corpus.parse import Content, by_folder, parse_json, parse_text, parse_yaml
from coldpass.corpus.types import parse_type
from coldpass.corpus.vectors import load_vectors
from coldpass.errors import Problem
from coldpass.records.files import Files
from coldpass.records.tasks import Check, NativeTask, NeutralTask, ProjectTask, Task

NAME = "[A-Za-z][A-Za-z0-9_]*"


class TaskFolder:
    def __init__(self, suite: str, task_id: str, files: Content) -> None:
        self.id = task_id
        self.files = files
        self.where = f"corpus/{suite}/{task_id}"
        self.spec = parse_yaml(self._need("task.yaml"), f"{self.where}/task.yaml", TaskFile)

    def references(self) -> dict[str, Files]:
        """By arm."""
        return {arm: self._texts(f"reference/{arm}") for arm in by_folder(self.files, "reference/")}

    def load(self, *, signatures: bool, draft: bool) -> Task:
        kind = self._kind()
        tickets = self._tickets_by_arm() if kind == "neutral" else {}
        shared = {
            "id": self.id,
            "tier": self.spec.tier,
            "category": self.spec.category,
            "features": list(dict.fromkeys(self.spec.features)),
            "ticket": self._ticket("ticket.md", optional=kind == "project" or bool(tickets)),
            "tickets": tickets,
            "aliases": self.spec.aliases,
            "prompt": self.spec.prompt,
            "signatures": signatures,
        }
        try:
            if kind == "project":
                return self._project(shared)
            if self.spec.setup or self.spec.checks or self.spec.protect or self.spec.defect:
                raise ValueError("`setup`, `protect` and `defect` belong to a project task, which has `checks`")
            if kind == "native":
                return self._native(shared)
            task = self._neutral(shared)
        except ValueError as error:
            raise Problem(f"{self.where}/task.yaml: {error}.") from None
        return self._with_vectors(task, draft=draft)

    def _kind(self) -> str:
        if self.spec.kind:
            return self.spec.kind
        if self.spec.checks:
            return "project"
        if "tests" in by_folder(self.files) and not self.spec.functions:
            return "native"
        return "neutral"

    def _need(self, path: str) -> bytes:
        if path not in self.files:
            raise Problem(f"{self.where}/{path} is missing. See docs/tasks.md for what a task holds.")
        return self.files[path]

    def _texts(self, folder: str) -> Files:
        texts = {}
        for path, data in self.files.items():
            if path.startswith(f"{folder}/"):
                texts[path.removeprefix(f"{folder}/")] = parse_text(data, f"{self.where}/{path}")
        return texts

    def _ticket(self, path: str, *, optional: bool = False) -> str:
        if optional and path not in self.files:
            return ""
        ticket = parse_text(self._need(path), f"{self.where}/{path}")
        if not ticket.strip():
            raise Problem(f"{self.where}/{path} is empty.")
        return ticket.strip("\n") + "\n"

    def _tickets_by_arm(self) -> dict[str, str]:
        matches = [re.fullmatch(r"tickets/([\w-]+)\.md", path) for path in sorted(self.files)]
        return {match[1]: self._ticket(match[0]) for match in matches if match}

    def _one_arm(self) -> str:
        if self.spec.arm:
            return self.spec.arm
        referenced = list(by_folder(self.files, "reference/"))
        if len(referenced) != 1:
            raise ValueError("name the task's one arm, as `arm: NAME`")
        return referenced[0]

    def _project(self, shared: dict[str, Any]) -> ProjectTask:
        spec = self.spec
        if self._texts("tests"):
            raise ValueError("a project task keeps its hidden tests under hidden/, not tests/")
        if spec.functions or spec.files or spec.defines:
            raise ValueError("a project task has no `functions`, `files` or `defines`")
        _validate_checks(spec.checks)
        hidden = self._texts("hidden")
        has_proof = any(check.proof is not None for check in spec.checks)
        if shared["ticket"] and hidden and not has_proof:
            raise ValueError("a check needs a `proof` that the hidden tests ran, or an agent could pass by ending them")
        return ProjectTask(
            **shared,
            arm=self._one_arm(),
            checks=spec.checks,
            setup=spec.setup,
            start=self._texts("start"),
            hidden=hidden,
            protect=spec.protect,
            defect=spec.defect,
        )

    def _native(self, shared: dict[str, Any]) -> NativeTask:
        spec = self.spec
        tests = self._texts("tests")
        if spec.functions:
            raise ValueError("a native task has no `functions`; `defines` may name what the answer defines")
        if not tests:
            raise ValueError("a native task needs tests/<file> for each file of the answer")
        needs_order = spec.files or len(tests) > 1
        if needs_order and sorted(spec.files) != sorted(tests):
            raise ValueError(f"`files` must list the files in tests/ ({', '.join(tests)}), modules first")
        ordered = {path: tests[path] for path in spec.files or tests}
        return NativeTask(**shared, arm=self._one_arm(), tests=ordered, defines=spec.defines)

    def _neutral(self, shared: dict[str, Any]) -> NeutralTask:
        spec = self.spec
        if spec.arm or spec.files or spec.defines:
            raise ValueError("`arm`, `files` and `defines` belong to a native task, which has a folder tests/")
        names = {function.name for function in spec.functions}
        if not names or len(names) < len(spec.functions):
            raise ValueError("`functions` must list at least one function, and no name twice")
        for record, fields in spec.records.items():
            if not fields:
                raise ValueError(f"the record {record} needs a field")
            _validate_names(record, *fields)
        for function in spec.functions:
            _validate_names(function.name, *function.params, function.module)

        for record, fields in spec.records.items():
            _validate_types(record, fields, spec)
        for function in spec.functions:
            _validate_types(function.name, function.params, spec)
            _validate_types(function.name, {"returns": function.returns}, spec)
            if function.order != "fixed" and parse_type(function.returns, spec.records).kind != "list":
                raise ValueError(f"{function.name} has an `order`, so it must return a list")
        return NeutralTask(
            **shared,
            functions=spec.functions,
            records=spec.records,
            tolerance=spec.tolerance,
            relative_tolerance=spec.relative_tolerance,
        )

    def _with_vectors(self, task: NeutralTask, *, draft: bool) -> NeutralTask:
        where = f"{self.where}/vectors.json"
        lines = parse_json(self._need("vectors.json"), where)
        try:
            return replace(task, vectors=load_vectors(task, lines, draft=draft))
        except ValueError as error:
            raise Problem(f"{where}: {error}.") from None


def _validate_names(*names: str) -> None:
    for name in names:
        if not re.fullmatch(NAME, name):
            raise ValueError(f"`{name}` is not a valid name: use a letter, then letters, digits and underscores")


def _validate_types(owner: str, members: dict[str, str], spec: TaskFile) -> None:
    for member, text in members.items():
        try:
            parse_type(text, spec.records)
        except ValueError as error:
            raise ValueError(f"{owner}.{member}: {error}") from None


def _validate_checks(checks: list[Check]) -> None:
    names = {check.name for check in checks}
    complete = all(check.name.strip() and check.run.strip() for check in checks)
    if not checks or len(names) < len(checks) or not complete:
        raise ValueError("`checks` must list at least one check, each with a `name` of its own and a command to `run`")
    for check in checks:
        if check.proof is None:
            continue
        try:
            matches_nothing = re.search(check.proof, "")
        except re.error as error:
            raise ValueError(f"the proof `{check.proof}` is not a valid regular expression: {error}") from None
        if matches_nothing:
            raise ValueError(f"the proof `{check.proof}` matches when nothing was printed, so it proves nothing")
