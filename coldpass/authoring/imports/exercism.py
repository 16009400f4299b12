"""Exercism's problem specifications: each exercise's instructions, and the cases of its `canonical-data.json`."""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from coldpass.authoring.imports.infer import infer, snake_case
from coldpass.authoring.imports.neutral_tasks import ORDER_SENTENCES
from coldpass.authoring.imports.reading import convert
from coldpass.authoring.imports.suite import ImportedSuite, Origin
from coldpass.authoring.imports.wording import example
from coldpass.corpus.parse import Content, parse_json, parse_text
from coldpass.corpus.task_folder import TaskFolder
from coldpass.corpus.types import Type, conform
from coldpass.corpus.write import task_file, vectors_file
from coldpass.errors import Problem
from coldpass.records.base import Record
from coldpass.records.tasks import Function, Order

ORIGIN = Origin("MIT", "Exercism's contributors (exercism/problem-specifications)")
MOST_EXAMPLES = 3
LONGEST_EXAMPLE = 1000
DEEPEST_GROUP = 16

# The data does not say any of the following. It comes from reading each exercise.
_NESTED_ORDER = "lists within its result may come in any order"
_CODE_AS_TEXT = "its cases hold code as text"
_REFACTORING = "it is an exercise in refactoring, so its instructions do not say what the result is"
_OPERATIONS = "its cases are scripts of operations on an object"
OBSTACLES = {
    **dict.fromkeys(["go-counting", "palindrome-products"], _NESTED_ORDER),
    **dict.fromkeys(["accumulate", "complex-numbers", "list-ops", "strain"], _CODE_AS_TEXT),
    **dict.fromkeys(["ledger", "markdown", "tree-building"], _REFACTORING),
    **dict.fromkeys(["bank-account", "react", "zipper"], _OPERATIONS),
    **dict.fromkeys(["circular-buffer", "linked-list", "simple-linked-list", "split-second-stopwatch"], _OPERATIONS),
    **dict.fromkeys(["binary-search-tree", "pov", "satellite", "sgf-parsing"], "its type holds itself"),
    **dict.fromkeys(["dnd-character", "simple-cipher", "baffling-birthdays"], "its results are random"),
    "grep": "the files that it searches are in no case",
    "custom-set": "its cases are about a type that the answer defines",
}
ANY_ORDER = {"allergies", "anagram", "change", "poker", "pythagorean-triplet", "saddle-points"}
TOLERANCES = {"space-age": 0.005}
"""Its expected values are rounded to two decimals."""
UNUSABLE_SCENARIOS = {"random", "immutable", "local-scope", "runtime-validation"}


class ExercismCase(Record, frozen=True):
    property: str
    input: dict[str, Any]
    expected: Any
    uuid: str = ""
    reimplements: str = ""
    scenarios: list[str] = []

    def error(self) -> str | None:
        is_error = isinstance(self.expected, dict) and list(self.expected) == ["error"]
        return str(self.expected["error"]) if is_error else None


def import_exercism(path: Path) -> ImportedSuite:
    """`path` is the repository, its folder `exercises`, or one exercise."""
    if (path / "exercises").is_dir():
        path = path / "exercises"
    folders = [path.resolve()] if (path / "canonical-data.json").is_file() else sorted(path.glob("[!.]*/"))
    if not any((folder / "canonical-data.json").is_file() for folder in folders):
        raise Problem(f"{path} holds no exercise with a canonical-data.json. Name the folder of the specifications.")
    suite = ImportedSuite(len(folders))
    for folder in folders:
        try:
            exercise = _Exercise(folder)
            files = exercise.files()
        except ValueError as error:
            suite.leave_out(folder.name, error)
            continue
        suite.add(folder.name, files, ORIGIN)
        suite.note_dropped(folder.name, len(exercise.cases), exercise.dropped)
    return suite


class _Exercise:
    """An exercise that cannot be a task raises ValueError. A file that cannot be read raises Problem."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.name = folder.name
        if (folder / ".deprecated").exists():
            raise ValueError("Exercism has deprecated it")
        if not (folder / "canonical-data.json").is_file():
            raise ValueError("it has no canonical-data.json")
        if self.name in OBSTACLES:
            raise ValueError(OBSTACLES[self.name])
        where = str(folder / "canonical-data.json")
        cases = list(_cases(parse_json(Path(where).read_bytes(), where), where, depth=0))
        replaced = {case.reimplements for case in cases if case.reimplements}
        self.cases = [case for case in cases if case.uuid not in replaced]
        self.dropped: Counter[str] = Counter()
        self.records: dict[str, dict[str, str]] = {}
        self.functions: list[Function] = []
        self.vectors: list[dict[str, Any]] = []
        self.examples: list[str] = []
        self.errors: list[str] = []

    def files(self) -> Content:
        by_property = defaultdict(list)
        for case in self.cases:
            if UNUSABLE_SCENARIOS.isdisjoint(case.scenarios):
                by_property[case.property].append(case)
            else:
                self.dropped["that are about chance, state or a language's own checks"] += 1
        for name, cases in by_property.items():
            self._add_function(snake_case(name), cases)
        if not any(function.params for function in self.functions):
            raise ValueError("none of its functions takes an input")

        files = {
            "task.yaml": self._task_file(),
            "ticket.md": self._ticket().encode(errors="replace"),
            "vectors.json": vectors_file(self.vectors),
        }
        try:
            TaskFolder("import", self.name, files).load(signatures=True, draft=False)
        except Problem as problem:
            raise ValueError(str(problem).partition(": ")[2]) from None
        return files

    def _add_function(self, name: str, cases: list[ExercismCase]) -> None:
        valid = [case for case in cases if case.error() is None]
        if not valid:
            self.dropped["of a function that never returns a value"] += len(cases)
            return
        keys = list(valid[0].input)
        if any(case.input.keys() != set(keys) for case in valid):
            raise ValueError(f"the cases of `{name}` do not all give the same inputs")
        params = {}
        for key in keys:
            params[key] = self._infer([case.input[key] for case in valid], key)
        returns = self._infer([case.expected for case in valid], f"{name}_result")
        order: Order = "any" if self.name in ANY_ORDER and returns.kind == "list" else "fixed"

        vectors = []
        for case in cases:
            try:
                vectors.append(_vector(name, case, params, returns))
            except (ValueError, KeyError):
                self.dropped["with a value that fits no type"] += 1
                continue
            if error := case.error():
                self.errors.append(error)
        if vectors:
            spelt = {snake_case(key): str(kind) for key, kind in params.items()}
            self.functions.append(Function(name, str(returns), spelt, order=order))
            self.vectors += vectors
            self.examples += _examples(vectors)

    def _infer(self, values: list[Any], name: str) -> Type:
        try:
            # The prefix keeps a record's name clear of the types that a language has, such as `Result` or `List`.
            inferred = infer(values, record_name=f"{self.name.split('-')[0]}_{snake_case(name)}")
        except ValueError as error:
            raise ValueError(f"`{name}` {error}") from None
        for part in inferred.parts():
            if part.kind == "record":
                fields = {snake_case(key): str(kind) for key, kind in part.fields.items()}
                if self.records.setdefault(part.name, fields) != fields:
                    raise ValueError(f"`{name}` has one shape in one function, and another in the next")
        return inferred

    def _task_file(self) -> bytes:
        credit = ORIGIN.credit
        metadata = self.folder / "metadata.toml"
        if metadata.is_file():
            try:
                about = tomllib.loads(parse_text(metadata.read_bytes(), str(metadata)))
            except tomllib.TOMLDecodeError as error:
                raise Problem(f"{metadata}: this is not TOML: {error}.") from None
            if after := " ".join(str(about[key]) for key in ("source", "source_url") if key in about):
                credit += f", after: {after}"
        tolerance = TOLERANCES.get(self.name)
        return task_file(
            tier="M",
            category="exercism",
            source=f"exercism/{self.name}",
            licence=ORIGIN.licence,
            credit=credit,
            records=self.records or None,
            functions=self.functions,
            tolerance=tolerance,
            relative_tolerance=0.0 if tolerance else None,
        )

    def _ticket(self) -> str:
        paragraphs = []
        for page in ("introduction.md", "instructions.md", "description.md"):
            if (path := self.folder / page).is_file():
                text = parse_text(path.read_bytes(), str(path))
                paragraphs.append(re.sub(r"\A# .*\n+", "", text).strip())
        if not paragraphs:
            raise ValueError("it has no instructions")
        if any(function.order != "fixed" for function in self.functions):
            paragraphs.append(ORDER_SENTENCES["any"])
        if self.errors:
            reasons = "\n".join(f"- {error}" for error in dict.fromkeys(self.errors))
            paragraphs.append(
                f"Reject the input in these cases. The wording of the error does not matter.\n\n{reasons}"
            )
        if self.examples:
            paragraphs.append("Examples, in JSON's notation:\n\n" + "\n".join(f"    {line}" for line in self.examples))
        return "\n\n".join(paragraphs) + "\n"


def _cases(group: Any, where: str, depth: int) -> Iterator[ExercismCase]:
    if not isinstance(group, dict) or not isinstance(group.get("cases"), list) or depth > DEEPEST_GROUP:
        raise Problem(f"{where}: this is not Exercism's data, which has a list of `cases`.")
    for entry in group["cases"]:
        if isinstance(entry, dict) and "cases" in entry:
            yield from _cases(entry, where, depth + 1)
        else:
            yield convert(entry, ExercismCase, where, "one of Exercism's cases")


def _vector(function: str, case: ExercismCase, params: dict[str, Type], returns: Type) -> dict[str, Any]:
    args = [_respelt(conform(case.input[key], kind, key), kind) for key, kind in params.items()]
    if case.error() is not None:
        return {"call": function, "args": args, "rejects": True}
    return {"call": function, "args": args, "expect": _respelt(conform(case.expected, returns, "it"), returns)}


def _respelt(value: Any, kind: Type) -> Any:
    """The value with its records' fields in snake case."""
    if value is None:
        return None
    if kind.kind == "optional":
        return _respelt(value, kind.items[0])
    if kind.kind == "record":
        return {snake_case(key): _respelt(item, kind.fields[key]) for key, item in value.items()}
    if kind.kind == "map":
        return {key: _respelt(item, kind.items[0]) for key, item in value.items()}
    if kind.kind == "tuple":
        return [_respelt(item, member) for item, member in zip(value, kind.items, strict=True)]
    if kind.kind == "list":
        return [_respelt(item, kind.items[0]) for item in value]
    return value


def _examples(vectors: list[dict[str, Any]]) -> list[str]:
    """The instructions name no format, so some cases must show it. At least half of them stay hidden.

    Each example has another result, which shows the words of a function that returns one of a few.
    """
    by_result: dict[str, str] = {}
    for vector in vectors:
        if "expect" in vector:
            line = example(vector["call"], vector["args"], vector["expect"])
            if len(line) <= LONGEST_EXAMPLE:
                by_result.setdefault(repr(vector["expect"]), line)
    lines = list(by_result.values())
    count = min(MOST_EXAMPLES, len(lines), len(vectors) // 2)
    return [lines[position * len(lines) // count] for position in range(count)]
