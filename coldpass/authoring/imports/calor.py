"""A task manifest of Calor's benchmark as neutral tasks, whose prompts are sent verbatim."""

import operator
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import UNSET

from coldpass.authoring.imports.suite import ImportedSuite, Origin
from coldpass.corpus.parse import Content, parse_json
from coldpass.corpus.task_folder import TaskFolder
from coldpass.corpus.write import task_file, vectors_file
from coldpass.errors import Problem
from coldpass.records.runs import WEIGHTS

ORIGIN = Origin("Apache-2.0", "Calor's benchmark (juanmicrosoft/calor)")
LARGEST_MANIFEST = 64 << 20

_TYPES = {
    **dict.fromkeys(("int", "long", "i32", "i64"), "int"),
    **dict.fromkeys(("float", "double", "f32", "f64"), "float"),
    **dict.fromkeys(("string", "char"), "str"),
}
_BOUNDS = {"less than": operator.lt, "greater than": operator.gt, "at most": operator.le, "at least": operator.ge}
_RULE = re.compile(rf"(?i)\binput(?: \w+)? must be (?:[\w-]+ and )?({'|'.join(_BOUNDS)}) (-?\d{{1,30}})\b")


class _Source(msgspec.Struct, frozen=True, rename="camel"):
    pass


class CalorCase(_Source, frozen=True):
    input: list[Any]
    expected: Any = UNSET
    expects_contract_violation: bool = False


class CalorSignature(_Source, frozen=True):
    function_name: str
    parameter_types: list[str]
    return_type: str


class CalorTask(_Source, frozen=True):
    id: str
    category: str
    test_cases: list[CalorCase]
    expected_signature: CalorSignature
    prompt: str = ""
    prompts: dict[str, str] = {}
    """By language, in place of `prompt`."""
    scoring: dict[str, float] = {}


def import_calor(path: Path) -> ImportedSuite:
    if path.stat().st_size > LARGEST_MANIFEST:
        raise Problem(f"{path} is larger than {LARGEST_MANIFEST >> 20} MiB, which no manifest may be.")
    manifest = parse_json(path.read_bytes(), str(path))
    if not isinstance(manifest, dict) or not isinstance(entries := manifest.get("tasks"), list):
        raise Problem(f"{path} is no task manifest of Calor's: it has no list `tasks`.")
    suite = ImportedSuite(len(entries), signatures=False)
    kept: dict[str, CalorTask] = {}
    for number, entry in enumerate(entries, 1):
        try:
            source = msgspec.convert(entry, CalorTask)
            if not re.fullmatch(r"[A-Za-z0-9][\w.-]{0,99}", source.id) or source.id in kept:
                raise Problem("its id is another task's too, or cannot name a folder")
            files = _files(source)
            TaskFolder("calor", source.id, files).load(signatures=False, draft=False)
        except (msgspec.ValidationError, Problem) as error:
            name = entry.get("id", "") if isinstance(entry, dict) else ""
            suite.leave_out(f"Task {number} ({name!s:.100})", f"{str(error).rstrip('.')}.")
            continue
        suite.add(source.id, files, ORIGIN)
        kept[source.id] = source
        suite.notes += _contradictions(source)
    suite.notes += _other_weights(list(kept.values()))
    if languages := sorted({language for source in kept.values() for language in source.prompts}):
        suite.notes.append(
            f"The arms {', '.join(languages)} each get a prompt of their own, so a difference between them is one of "
            "prompts as well as of languages. Other arms leave out a task that has no plain prompt."
        )
    if unused := _unused_keys(entries):
        names = ", ".join(unused)
        suite.notes.append(f"Not kept, since no prompt or verdict uses them: {names}. Every task has tier S.")
    return suite


def _unused_keys(entries: list[Any]) -> list[str]:
    keys: set[str] = set()
    for entry in entries:
        if isinstance(entry, dict):
            keys.update(entry)
    known = {field.encode_name for field in msgspec.structs.fields(CalorTask)}
    return sorted(keys - known)


def _files(source: CalorTask) -> Content:
    signature = source.expected_signature
    params = {}
    for position, text in enumerate(signature.parameter_types):
        takes_null = any(case.input[position : position + 1] == [None] for case in source.test_cases)
        params[f"arg{position + 1}"] = f"{_type(text)}?" if takes_null else _type(text)
    function = {"name": signature.function_name, "params": params, "returns": _type(signature.return_type)}
    if any((case.expected is UNSET) != case.expects_contract_violation for case in source.test_cases):
        raise Problem("a case has both `expected` and `expectsContractViolation`, or neither")
    vectors = [
        {"args": case.input} | ({"rejects": True} if case.expects_contract_violation else {"expect": case.expected})
        for case in source.test_cases
    ]
    labels = {"tier": "S", "category": source.category, "source": f"calor/{source.id}", **ORIGIN._asdict()}
    if not all(re.fullmatch(r"[a-z][a-z0-9_-]*", language) for language in source.prompts):
        raise Problem("a key of `prompts` cannot name an arm")
    tickets = {f"tickets/{language}.md": prompt for language, prompt in source.prompts.items()}
    if source.prompt:
        tickets["ticket.md"] = source.prompt
    try:
        return {
            "task.yaml": task_file(**labels, functions=[function]),
            "vectors.json": vectors_file(vectors),
            **{path: ticket.encode() + b"\n" for path, ticket in tickets.items()},
        }
    except UnicodeEncodeError:
        raise Problem("it holds half of a surrogate pair") from None


def _type(text: str) -> str:
    item = text.replace("[]", "")
    depth = text.count("[]")
    return "list[" * depth + _TYPES.get(item, item) + "]" * depth


def _contradictions(source: CalorTask) -> Iterator[str]:
    """Only a plain bound on a lone input is understood."""
    for rule in _RULE.finditer(source.prompt):
        for case in source.test_cases:
            lone = len(case.input) == 1 and type(case.input[0]) is int and not case.expects_contract_violation
            if lone and not _BOUNDS[rule[1].lower()](case.input[0], int(rule[2])):
                yield (
                    f"{source.id} expects success on {case.input[0]}, which its prompt forbids (“{rule[0]}”). "
                    "It is kept as it is, so an answer that follows the prompt fails that vector."
                )


def _other_weights(sources: list[CalorTask]) -> Iterator[str]:
    usual = {"compilation": WEIGHTS.compiles, "testCases": WEIGHTS.vectors}
    others = defaultdict(list)
    for source in sources:
        if source.scoring and source.scoring != usual:
            others[", ".join(f"{name} {weight}" for name, weight in source.scoring.items())].append(source.id)
    for weights, tasks in others.items():
        yield (
            f"Not kept: the manifest's own weights ({weights}; tasks: {len(tasks)}). One formula scores every arm, "
            "with score.compiles and score.vectors; contracts have measures of their own."
        )
