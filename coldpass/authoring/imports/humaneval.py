"""HumanEval's problems as native tasks, or as neutral ones whose vectors are the calls that its tests make."""

import ast
import inspect
import json
import re
from collections.abc import Sequence
from pathlib import Path

import msgspec

from coldpass.arms.arm import Arm
from coldpass.authoring.imports.infer import infer
from coldpass.authoring.references import reference_jobs
from coldpass.corpus.load import load_suite
from coldpass.corpus.parse import Content
from coldpass.corpus.task_folder import NAME
from coldpass.corpus.types import Type, conform
from coldpass.corpus.write import task_file, vectors_file
from coldpass.errors import Problem
from coldpass.judge.job import Job
from coldpass.progress import progress
from coldpass.records.base import Record
from coldpass.records.tasks import Function, NeutralTask, Vector
from coldpass.records.verdicts import Verdict
from coldpass.runs.answer_lines import numbered_lines
from coldpass.verdicts.pool import JudgePool, judge_all

ARM = "python"

_PLAIN = '''

def _plain(value):
    """The value without its class's own opinion on what it equals."""
    kind = type(value)
    if value is None or kind is bool:
        return value
    for scalar, exact in ((int, int.__int__), (float, float.__float__), (str, str.__str__)):
        if issubclass(kind, scalar):
            return exact(value)
    for group in (list, tuple, set, frozenset):
        if issubclass(kind, group):
            return group(map(_plain, group.__iter__(value)))
    if issubclass(kind, dict):
        return {_plain(key): _plain(item) for key, item in dict.items(value)}
    if hasattr(kind, "__iter__"):
        return map(_plain, value)
    from decimal import Decimal
    from fractions import Fraction

    return value if kind in (Decimal, Fraction, complex) else object() if value else range(0)


check(lambda *args, **keywords: _plain(ENTRY(*args, **keywords)))
'''

_RECORDER = """
import inspect

def record(program, tests, entry):
    names, calls = {}, []
    exec(program + "\\n" + tests, names)

    def watched(*args, **keywords):
        given = inspect.signature(names[entry]).bind(*args, **keywords)
        given.apply_defaults()
        before = repr(dict(given.arguments))
        value = names[entry](*args, **keywords)
        calls.append(f"({before}, {dict(value) if isinstance(value, dict) else value!r})")
        return value

    names["check"](watched)
    return list(dict.fromkeys(calls))
"""


class Source(Record, frozen=True):
    task_id: str
    prompt: str
    entry_point: str
    canonical_solution: str
    test: str

    @property
    def folder(self) -> str:
        words = re.findall("[a-z]+|[0-9]+", self.task_id.lower())
        return "-".join(word.zfill(3) if word.isdigit() else word for word in words)


def read_sources(path: Path) -> list[Source]:
    sources: dict[str, Source] = {}
    for number, line in numbered_lines(path):
        try:
            if "plus_input" in msgspec.json.decode(line, type=dict):
                raise Problem(
                    f"{path}:{number}: this is an EvalPlus file (HumanEval+ or MBPP+), and its extra tests in "
                    "`plus_input` would be dropped. Import OpenAI's HumanEval.jsonl.gz in its place."
                )
            source = msgspec.json.decode(line, type=Source)
        except (msgspec.DecodeError, RecursionError) as error:
            raise Problem(f"{path}:{number}: this is no HumanEval problem: {error}.") from None
        if not source.entry_point.isidentifier():
            raise Problem(f"{path}:{number}: `entry_point` is no function's name.")
        if not 0 < len(source.folder) < 200 or sources.setdefault(source.folder, source) is not source:
            raise Problem(f"{path}:{number}: the id {source.task_id!r:.80} gives no folder name of its own.")
    if not sources:
        raise Problem(f"{path} holds no problem.")
    return list(sources.values())


def import_humaneval(
    sources: Sequence[Source], pool: JudgePool, arm: Arm, *, native: bool
) -> tuple[Content, list[str]]:
    """The suite's files, and a line on each problem or call that is not in it."""
    content: Content = {}
    notes: list[str] = []
    with progress("import", len(sources)) as advance:
        for source in sources:
            try:
                files = _native(source) if native else _neutral(source, pool, arm, notes)
                files[f"reference/{ARM}/solution.py"] = (source.prompt + source.canonical_solution).encode()
                content |= {f"{source.folder}/{path}": data for path, data in files.items()}
            except (ValueError, SyntaxError) as error:
                notes.append(f"{source.task_id} is left out: {error}")
            advance()
    if content:
        suite = load_suite("import", content)
        for job, verdict in judge_all(pool, "references", reference_jobs(suite, suite.select(), {ARM: arm})):
            if verdict.outcome != "pass":
                content = {path: data for path, data in content.items() if not path.startswith(f"{job.task.id}/")}
                notes.append(f"{job.task.aliases[0]} is left out: its own solution fails here: {verdict.feedback}")
    return content, [" ".join(note.split()) for note in notes]


def _native(source: Source) -> Content:
    ask = "Complete this function. Reply with the whole file, imports and helpers included, in one code block."
    return {
        "task.yaml": task_file(**_labels(source), defines=[source.entry_point]),
        "ticket.md": f"{ask}\n\n```{ARM}\n{source.prompt.strip()}\n```\n".encode(),
        "tests/solution.py": (source.test.rstrip() + "\n" + _PLAIN.replace("ENTRY", source.entry_point)).encode(),
    }


def _labels(source: Source) -> dict[str, object]:
    return {"tier": "S", "category": "humaneval", "aliases": [source.task_id], "prompt": source.prompt}


def _neutral(source: Source, pool: JudgePool, arm: Arm, notes: list[str]) -> Content:
    for node in ast.walk(ast.parse(source.test)):
        match node:
            case ast.Assign(value=ast.Call(func=ast.Name(id="candidate"))):
                raise ValueError("its tests check a property of the result, so more than one value is right")
    calls = [ast.literal_eval(call) for call in _record(source, pool, arm)]
    if not calls or not all(re.fullmatch(NAME, name) for name in (source.entry_point, *calls[0][0])):
        raise ValueError("its tests make no call, or it has a name that other languages cannot take")
    names = [*(f"`{name}`" for name in calls[0][0]), "the result"]
    rows = [[*args.values(), value] for args, value in calls]
    types = []
    for name, column in zip(names, zip(*rows, strict=True), strict=True):
        try:
            types.append(infer(column))
        except ValueError as error:
            raise ValueError(f"{name} {error}") from None
    vectors = []
    for row in rows:
        try:
            *args, expect = map(_typed, row, types, names)
            vectors.append({"args": args, "expect": expect})
        except ValueError as error:
            notes.append(f"{source.task_id} lacks one of its {len(rows)} calls: {error}")
    if len(vectors) < 0.9 * len(rows):
        del notes[len(vectors) - len(rows) :]
        raise ValueError("more than a tenth of its calls hold numbers that not every language can")
    params = dict(zip(calls[0][0], map(str, types), strict=False))
    function = {"name": source.entry_point, "params": params, "returns": str(types[-1])}
    return {
        "task.yaml": task_file(**_labels(source), functions=[function]),
        "ticket.md": _ticket(source).encode(),
        "vectors.json": vectors_file(vectors),
    }


def _typed(value: object, wanted: Type, name: str) -> object:
    """An empty list where the other calls give text is the empty text."""
    return conform("" if wanted.kind == "str" and value == [] else json.loads(json.dumps(value)), wanted, name)


def _record(source: Source, pool: JudgePool, arm: Arm) -> list[str]:
    """The file's code is a stranger's, so it runs confined, as the candidate of a task made for the purpose."""
    function = Function("record", "list[str]", {"program": "str", "tests": "str", "entry": "str"})
    call = Vector("record", [source.prompt + source.canonical_solution, source.test, source.entry_point])
    task = NeutralTask(id=source.folder, tier="S", category="", ticket="", functions=[function], vectors=[call])
    answers = pool.judge.answers(Job(task, {"solution.py": _RECORDER}, arm))
    if isinstance(answers, Verdict) or answers[0].kind != "value":
        raise ValueError("its own solution fails its tests")
    return list(answers[0].content)


def _ticket(source: Source) -> str:
    """The docstring, without the Python signature: each arm shows its own."""
    program = source.prompt + source.canonical_solution
    functions = [node for node in ast.parse(program).body if isinstance(node, ast.FunctionDef)]
    texts = [
        inspect.cleandoc(statement.value.value)
        for function in functions
        if function.name == source.entry_point
        for statement in function.body
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if isinstance(statement.value.value, str)
    ]
    if not texts:
        raise ValueError("its prompt has no docstring")
    helpers = [ast.unparse(function) for function in functions if function.name != source.entry_point]
    given = f"\n\nFor context, and not part of the answer's file:\n\n```{ARM}\n" + "\n\n".join(helpers) + "\n```"
    return f"{texts[0].strip()}{given if helpers else ''}\n"
