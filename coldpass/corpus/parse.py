"""A task's files as text and data, with errors that name the file and the line."""

import codecs
import json
import re
from typing import Any, TypeVar

import msgspec
import yaml

from coldpass.corpus.schema import explain
from coldpass.errors import Problem
from coldpass.records.base import Versioned

T = TypeVar("T")

DEEPEST_YAML = 16

_SLIPS = {
    r"^```": "Remove the Markdown fence around it.",
    r"^ *(//|/\*)": "Remove the comment.",
    r"\xa0": "Replace the no-break space on or above this line with a plain one.",
    r"[\u201c\u201d]": "Replace the curly quotes with straight ones.",
}


def clean_bytes(content: bytes) -> bytes:
    """Without what an editor or a checkout adds: a byte-order mark, and CRLF line ends."""
    return content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def saved_forms(content: bytes) -> list[bytes]:
    """Each way to save this text, the clean one first. What was stored earlier may hold the hash of any of them."""
    clean = clean_bytes(content)
    crlf = clean.replace(b"\n", b"\r\n")
    return [clean, content, crlf, codecs.BOM_UTF8 + clean, codecs.BOM_UTF8 + crlf]


def parse_text(content: bytes, path: str) -> str:
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Problem(f"{path}:{line}: this is not UTF-8. Save the file as UTF-8.") from None


def _slip_in(text: str, line: int) -> str:
    """A sentence on a cause that a parser's message hides. The parser may stop one line after it."""
    near = "\n".join(text.split("\n")[max(line - 2, 0) : line])
    for pattern, cause in _SLIPS.items():
        if re.search(pattern, near, re.MULTILINE):
            return f" {cause}"
    return ""


def parse_json(content: bytes, path: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(members := dict(pairs)) < len(pairs):
            raise ValueError(f"an object has a key twice, among {[key for key, _ in pairs]}")
        return members

    try:
        return json.loads(parse_text(content, path), object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        follows_comma = error.doc[: error.pos].rstrip().endswith(",")
        hint = " Is there a comma too many before it?" if follows_comma else ""
        hint = hint or _slip_in(error.doc, error.lineno)
        raise Problem(f"{path}:{error.lineno}: this is not JSON: {error.msg} (column {error.colno}).{hint}") from None
    except ValueError as error:
        raise Problem(f"{path}: {error}.") from None
    except RecursionError:
        raise Problem(f"{path}: nested too deep.") from None


def parse_yaml(content: bytes, path: str, kind: type[T]) -> T:
    """Every scalar is text until `kind` says otherwise, so a parameter named `on` or `no` keeps its name."""
    events = yaml.parse(parse_text(content, path), Loader=yaml.CBaseLoader)
    anchors: dict[str, Any] = {}

    def refuse(event: Any, cause: str) -> Problem:
        return Problem(f"{path}:{event.start_mark.line + 1}: {cause}.")

    def build(event: Any, depth: int) -> Any:
        if depth > DEEPEST_YAML:
            raise refuse(event, f"nested more than {DEEPEST_YAML} deep")
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise refuse(event, f"no anchor is named `{event.anchor}`")
            return anchors[event.anchor]
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                value.append(build(item, depth + 1))
        else:
            value = {}
            keys = set()
            while not isinstance(key := next(events), yaml.MappingEndEvent):
                if not isinstance(key, yaml.ScalarEvent):
                    raise refuse(key, "a key must be a plain name")
                if key.value in keys:
                    raise refuse(key, f"the key `{key.value}` is given twice")
                keys.add(key.value)
                member = build(next(events), depth + 1)
                # An empty `params:` means none, but a parameter with no type is a slip that must show.
                if member is not None or key.value not in ("params", "records"):
                    value[key.value] = member
        anchors[event.anchor] = value
        return value

    try:
        documents = [build(next(events), 1) for event in events if isinstance(event, yaml.DocumentStartEvent)]
        documents = [document for document in documents if document is not None] or [{}]
        if len(documents) > 1:
            raise Problem(f"{path}: it holds several YAML documents. Remove the `---` between them.")
        msgspec.convert(documents[0], Versioned, strict=False).refuse_newer(path)
        return msgspec.convert(documents[0], kind, strict=False)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = " Inside { } or [ ], quote a type such as 'list[int]'." if "flow" in str(error.context) else ""
        text = parse_text(content, path)
        if error.problem_mark and text[error.problem_mark.index :].startswith("\t"):
            hint = " Indent with spaces, not tabs."
        hint = hint or _slip_in(text, line)
        raise Problem(f"{path}:{line}: this is not YAML: {error.problem}.{hint}") from None
    except msgspec.ValidationError as error:
        raise Problem(f"{path}: {explain(error, kind)}. See docs/tasks.md for the format.") from None
    except yaml.YAMLError as error:
        raise Problem(f"{path}: {error}. See docs/tasks.md for the format.") from None


Content = dict[str, bytes]
"""Exact bytes by path within a suite's or a task's folder."""


def by_folder(content: Content, under: str = "") -> dict[str, Content]:
    folders: dict[str, Content] = {}
    for path, data in content.items():
        folder, _, rest = path.removeprefix(under).partition("/")
        if rest and path.startswith(under):
            folders.setdefault(folder, {})[rest] = data
    return folders
