"""From a suite's bytes to its tasks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta

from coldpass.corpus.parse import Content, by_folder, parse_json, parse_text, parse_yaml
from coldpass.corpus.question import question_of
from coldpass.corpus.types import conform, parse_type
from coldpass.errors import Problem
from coldpass.records.base import Settings
from coldpass.records.files import Files
from coldpass.records.tasks import Check, Function, Task, Vector

Tier = Literal["S", "M", "L"]
NAME = "[A-Za-z][A-Za-z0-9_]*"


class SuiteFile(Settings, frozen=True):
    role: Literal["working", "heldout"] = "working"
    signatures: bool = True
    format: int = 1


class TaskFile(Settings, frozen=True):
    tier: Tier
    category: str
    kind: Literal["neutral", "native", "project"] | None = None
    aliases: list[str] = []
    prompt: str = ""
    records: dict[str, dict[str, str]] = {}
    functions: list[Function] = []
    tolerance: Annotated[float, Meta(ge=0, lt=1)] = 1e-6
    arm: str = ""
    files: list[str] = []
    defines: list[str] = []
    setup: list[str] = []
    checks: list[Check] = []
    protect: list[str] = []
    defect: str = ""
    format: int = 1


class VectorLine(Settings, frozen=True):
    args: list[Any]
    call: str | None = None
    expect: Any = UNSET
    rejects: bool = False


@dataclass(frozen=True)
class Suite:
    name: str
    heldout: bool
    tasks: dict[str, Task]
    references: dict[str, dict[str, Files]]
    """By task, then by arm."""
    members: tuple["Suite", ...] = ()
    """The suites that this one combines, if it does."""

    def folder_of(self, task: Task) -> str:
        return f"corpus/{task.id}" if self.members else f"corpus/{self.name}/{task.id}"

    def select(self, globs: Sequence[str] = (), tiers: Sequence[str] = ()) -> list[Task]:
        tasks = list(self.tasks.values())
        chosen = set()
        for glob in globs or ["*"]:
            found = {task.id for task in tasks if any(fnmatchcase(name, glob) for name in (task.id, *task.aliases))}
            if not found:
                raise Problem(f"No task of the suite {self.name} matches `{glob}`. `coldpass tasks` lists them.")
            chosen |= found
        tasks = [task for task in tasks if task.id in chosen and (not tiers or task.tier in tiers)]
        if not tasks:
            raise Problem(f"None of the chosen tasks of the suite {self.name} has the tier {' or '.join(tiers)}.")
        return tasks


def combine(suites: Sequence[Suite]) -> Suite:
    """Several suites as one. Each task then goes by `SUITE/ID`, and keeps its own id as an alias."""
    if len(suites) == 1:
        return suites[0]
    tasks = {}
    references = {}
    for suite in suites:
        for task in suite.tasks.values():
            name = f"{suite.name}/{task.id}"
            tasks[name] = msgspec.structs.replace(task, id=name, aliases=[task.id, *task.aliases])
            references[name] = suite.references[task.id]
    joined = "+".join(suite.name for suite in suites)
    heldout = any(suite.heldout for suite in suites)
    return Suite(joined, heldout, dict(sorted(tasks.items())), references, tuple(suites))


def load_suite(name: str, content: Content, *, draft: bool = False) -> Suite:
    """In a draft a vector may lack its answer; its `expect` is then UNSET."""
    folders = by_folder(content)
    if not folders:
        raise Problem(f"There is no suite named {name}: corpus/{name}/ holds no task. `coldpass tasks` lists suites.")
    about = parse_yaml(content.get("suite.yaml", b""), f"corpus/{name}/suite.yaml", SuiteFile)
    tasks, references, names = {}, {}, set(folders)
    for task, files in sorted(folders.items()):
        where = f"corpus/{name}/{task}"
        loaded = msgspec.structs.replace(_load_task(task, files, where, draft), signatures=about.signatures)
        tasks[task] = msgspec.structs.replace(loaded, question=question_of(loaded))
        references[task] = {
            arm: {path: parse_text(data, f"{where}/reference/{arm}/{path}") for path, data in answer.items()}
            for arm, answer in by_folder(files, "reference/").items()
        }
        if taken := names.intersection(tasks[task].aliases) - {task}:
            raise Problem(f"{where}/task.yaml: the alias {taken.pop()} already names another task.")
        names.update(tasks[task].aliases)
    return Suite(name, about.role == "heldout", tasks, references)


def _load_task(name: str, files: Content, where: str, draft: bool) -> Task:
    def need(path: str) -> bytes:
        if path not in files:
            raise Problem(f"{where}/{path} is missing. See docs/tasks.md for what a task holds.")
        return files[path]

    spec = parse_yaml(need("task.yaml"), f"{where}/task.yaml", TaskFile)

    def texts(folder: str) -> Files:
        found = by_folder(files).get(folder, {})
        return {path: parse_text(data, f"{where}/{folder}/{path}") for path, data in found.items()}

    tests, ticket = texts("tests"), ""
    kind = spec.kind or ("project" if spec.checks else "native" if tests and not spec.functions else "neutral")
    if kind != "project" or "ticket.md" in files:
        ticket = parse_text(need("ticket.md"), f"{where}/ticket.md").strip("\n") + "\n"
        if not ticket.strip():
            raise Problem(f"{where}/ticket.md is empty.")
    task = Task(name, "", kind, spec.tier, spec.category, ticket, spec.aliases, spec.prompt)
    try:
        if kind == "project":
            if tests:
                raise ValueError("a project task keeps its hidden tests under hidden/, not tests/")
            return _project(task, spec, list(by_folder(files, "reference/")), texts("start"), texts("hidden"))
        if spec.setup or spec.checks or spec.protect or spec.defect:
            raise ValueError("`setup`, `protect` and `defect` belong to a project task, which has `checks`")
        if kind == "native":
            arm, order = _native_layout(spec, list(by_folder(files, "reference/")), list(tests))
            ordered = {path: tests[path] for path in order}
            return msgspec.structs.replace(task, arm=arm, tests=ordered, defines=spec.defines)
        _check_functions(spec)
    except ValueError as error:
        raise Problem(f"{where}/task.yaml: {error}.") from None
    task = msgspec.structs.replace(task, functions=spec.functions, records=spec.records, tolerance=spec.tolerance)
    try:
        vectors = _vectors(task, parse_json(need("vectors.json"), f"{where}/vectors.json"), draft)
    except ValueError as error:
        raise Problem(f"{where}/vectors.json: {error}.") from None
    return msgspec.structs.replace(task, vectors=vectors)


def _one_arm(spec: TaskFile, referenced: list[str]) -> str:
    if not spec.arm and len(referenced) != 1:
        raise ValueError("name the task's one arm, as `arm: NAME`")
    return spec.arm or referenced[0]


def _project(task: Task, spec: TaskFile, referenced: list[str], start: Files, hidden: Files) -> Task:
    if spec.functions or spec.files or spec.defines:
        raise ValueError("a project task has no `functions`, `files` or `defines`")
    names = [check.name for check in spec.checks]
    if not names or len(set(names)) < len(names) or not all(c.name.strip() and c.run.strip() for c in spec.checks):
        raise ValueError("`checks` must list at least one check, each with a `name` of its own and a command to `run`")
    proofs = [check.proof for check in spec.checks if check.proof is not None]
    for proof in proofs:
        try:
            if re.search(proof, ""):
                raise ValueError(f"the proof `{proof}` matches when nothing was printed, so it proves nothing")
        except re.error as error:
            raise ValueError(f"the proof `{proof}` is no regular expression: {error}") from None
    if task.ticket and hidden and not proofs:
        raise ValueError("a check needs a `proof` that the hidden tests ran, or an agent could pass by ending them")
    own = {name: getattr(spec, name) for name in ("setup", "checks", "protect", "defect")}
    return msgspec.structs.replace(task, arm=_one_arm(spec, referenced), start=start, hidden=hidden, **own)


def _native_layout(spec: TaskFile, referenced: list[str], tested: list[str]) -> tuple[str, list[str]]:
    if spec.functions:
        raise ValueError("a native task has no `functions`; `defines` may name what the answer defines")
    if not tested:
        raise ValueError("a native task needs tests/<file> for each file of the answer")
    if (spec.files or len(tested) > 1) and sorted(spec.files) != sorted(tested):
        raise ValueError(f"`files` must list the files in tests/ ({', '.join(tested)}), modules first")
    return _one_arm(spec, referenced), spec.files or tested


def _check_functions(spec: TaskFile) -> None:
    if spec.arm or spec.files or spec.defines:
        raise ValueError("`arm`, `files` and `defines` belong to a native task, which has a folder tests/")
    names = [function.name for function in spec.functions]
    if not names or len(set(names)) < len(names):
        raise ValueError("`functions` must list at least one function, and no name twice")
    typed = [(record, fields) for record, fields in spec.records.items()]
    typed += [(function.name, function.params) for function in spec.functions]
    words = [word for owner, members in typed for word in (owner, *members)]
    if empty := [record for record, fields in spec.records.items() if not fields]:
        raise ValueError(f"the record {empty[0]} needs a field")
    for word in (*words, *(function.module for function in spec.functions)):
        if not re.fullmatch(NAME, word):
            raise ValueError(f"`{word}` is no name: use a letter, then letters, digits and underscores")
    for owner, members in (*typed, *((function.name, {"returns": function.returns}) for function in spec.functions)):
        for member, text in members.items():
            try:
                parse_type(text, spec.records)
            except ValueError as error:
                raise ValueError(f"{owner}.{member}: {error}") from None


def _vectors(task: Task, lines: Any, draft: bool) -> list[Vector]:
    if not isinstance(lines, list):
        raise ValueError("it must hold a list of vectors")
    functions = {function.name: function for function in task.functions}
    params = {f.name: {name: parse_type(text, task.records) for name, text in f.params.items()} for f in task.functions}
    returns = {function.name: parse_type(function.returns, task.records) for function in task.functions}
    vectors = []
    for number, data in enumerate(lines, 1):
        try:
            line = msgspec.convert(data, VectorLine)
            call = line.call or (task.functions[0].name if len(functions) == 1 else "")
            if call not in functions:
                raise ValueError(f"`call` must be one of {', '.join(functions)}")
            if len(line.args) != len(params[call]):
                raise ValueError(f"`args` has {len(line.args)} values, but {call} takes ({', '.join(params[call])})")
            args = [
                conform(arg, wanted, name) for arg, (name, wanted) in zip(line.args, params[call].items(), strict=True)
            ]
            if line.rejects and line.expect is not UNSET:
                raise ValueError("it has both `expect` and `rejects`")
            if line.expect is not UNSET:
                vectors.append(Vector(call, args, conform(line.expect, returns[call], "`expect`")))
            elif line.rejects or draft:
                vectors.append(Vector(call, args, None if line.rejects else UNSET, line.rejects))
            else:
                raise ValueError("it has neither `expect` nor `rejects`; `coldpass check --fill` asks the reference")
        except (ValueError, msgspec.ValidationError) as error:
            raise ValueError(f"vector {number}: {error}") from None
    if untried := functions.keys() - {vector.call for vector in vectors}:
        raise ValueError(f"no vector calls {', '.join(sorted(untried))}")
    modules = task.modules
    return sorted(vectors, key=lambda vector: modules.index(functions[vector.call].module))
