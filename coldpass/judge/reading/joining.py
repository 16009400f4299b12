"""Complete an answer from the reply's other blocks. Only what it uses is joined in, so tests and examples stay out."""

import re
from dataclasses import dataclass

from coldpass.judge.reading.blocks import Block
from coldpass.judge.reading.source import indent_of, masked, statements, with_annotations
from coldpass.judge.reading.versions import Wanted, corrects

_WORD = re.compile(r"(?<![\w.])[^\W\d]\w*+")
_HEADER = re.compile(r"(?:package|module|namespace) [\w.:]++;?\s*+$")
_IMPORT = re.compile(r"(?:import|use|using|open)\s|from \S++ import\s|#include\b")
_STATEMENT = re.compile(r"(?:if|for|while|with|try|assert|await|return|raise|throw|new|print|echo|del|match)\b")
_MODIFIERS = r"(?:(?:pub(?:\(\w+\))?|public|private|internal|export|default|static|sealed|abstract|readonly|final) )*+"
_TYPE = re.compile(rf"{_MODIFIERS}(?:record )?(?:class|struct|enum|record|interface|trait|type|data) (\w++)")
_EXTENSION = re.compile(r"impl\b(?:<[^<>]*+>)?(?:[^{\n]{0,80} for)? (\w++)|\w++ \(\w++ \*?(\w++)\) \w++\(")
_FUNCTION = re.compile(r"[^=(\n]{1,200}?[ \t](\w++)(?:<[^()\n]{0,80}>|\[[^()\n]{0,80}\])?[ \t]?[({]")
_VARIABLE = re.compile(rf"{_MODIFIERS}(?:(?:const|let|var|val|my|local) )?[$@%]?(\w++)(?:[: ][^=\n]{{0,120}})?=(?!=)")
_BINDING = re.compile(r"^[^=(\n]*+=(?!=)|\b(?:for|lambda)\b[^:=\n]{0,80}?(?:\bin\b|\bof\b|[:=])|\bas \w+", re.MULTILINE)


@dataclass(frozen=True)
class Piece:
    """A top-level statement, and the names that it gives to the rest of the code."""

    kind: str
    """`header`, `import`, `declaration`, `variable`, or empty for one that only acts."""
    names: frozenset[str]
    text: str
    lines: range


def declares_something(block: Block) -> bool:
    return any(piece.kind == "declaration" for piece in _pieces(block.code))


def with_function(code: str, name: str, source: Block, wanted: Wanted) -> str:
    """The code with another block's version of one function: in place of its own, or else after a fellow's."""
    new = wanted.lines_of(name, source.code)
    old = wanted.lines_of(name, code)
    fellows = (wanted.lines_of(other, code) for other in wanted.names)
    place = old or next(filter(None, fellows), None)
    if not new or not place:
        return code
    lines = code.split("\n")
    theirs = source.code.split("\n")
    margin = lines[place.start][: indent_of(lines[place.start])]
    their_margin = indent_of(theirs[new.start])
    moved = []
    for line in theirs[with_annotations(theirs, new.start) : new.stop]:
        moved.append(margin + line[min(their_margin, indent_of(line)) :])
    if old:
        lines[with_annotations(lines, old.start) : old.stop] = moved
    else:
        lines[place.stop : place.stop] = ["", *moved]
    return "\n".join(lines)


def with_helpers(code: str, earlier: list[Block], later: list[Block], wanted: Wanted) -> str:
    """The code with the imports, types, helpers and constants that it uses, each in its last version."""
    if not earlier and not later:
        return code
    code = _with_corrected_helpers(code, later, wanted)
    own = _pieces(code)
    # Of what comes later, only the first version counts, unless it is corrected: the rest belongs to other answers.
    sources = [*reversed(later), *earlier, *filter(corrects, later)]
    on_offer: dict[str, list[Piece]] = {}
    order: dict[Piece, int] = {}
    for block in sources:
        offered = _offered(block, wanted)
        on_offer |= offered
        for piece in sorted({piece for pieces in offered.values() for piece in pieces}, key=lambda p: p.lines.start):
            order.setdefault(piece, len(order))
    joined = sorted(_needed(code, own, on_offer), key=order.__getitem__)
    if not joined:
        return code
    headers = []
    if not any(piece.kind == "header" for piece in own):
        headers = [piece.text for block in earlier for piece in _pieces(block.code) if piece.kind == "header"]
    preamble = 0
    for piece in own:
        if piece.kind not in ("header", "import"):
            break
        preamble = piece.lines.stop
    lines = code.split("\n")
    imports = [piece.text for piece in joined if piece.kind == "import"]
    helpers = [piece.text + "\n" for piece in joined if piece.kind != "import"]
    return "\n".join([*headers[:1], *lines[:preamble], *imports, "", *helpers, *lines[preamble:]]).lstrip("\n")


def _with_corrected_helpers(code: str, later: list[Block], wanted: Wanted) -> str:
    corrections: dict[str, list[Piece]] = {}
    for block in filter(corrects, later):
        corrections |= _offered(block, wanted)
    lines: list[str | None] = [*code.split("\n")]
    for piece in _pieces(code):
        if piece.kind not in ("declaration", "variable") or wanted.defined_in(piece.text):
            continue
        [name] = piece.names
        versions = corrections.pop(name, [])
        if len(versions) == 1 and versions[0].kind == piece.kind:
            lines[piece.lines.start : piece.lines.stop] = [versions[0].text, *[None] * (len(piece.lines) - 1)]
    return "\n".join(line for line in lines if line is not None)


def _offered(block: Block, wanted: Wanted) -> dict[str, list[Piece]]:
    """What another block could give, by name. An example's variables, and its import of the answer, are left out."""
    offered: dict[str, list[Piece]] = {}
    is_example = not wanted.defined_in(block.code) and not _used(block.code).isdisjoint(wanted.names)
    for piece in _pieces(block.code):
        if piece.kind != "declaration" and not _used(piece.text).isdisjoint(wanted.names):
            continue
        if piece.kind == "variable" and is_example and min(piece.names)[0].islower():
            continue
        if not wanted.defined_in(piece.text):
            for name in piece.names:
                offered.setdefault(name, []).append(piece)
    return offered


def _needed(code: str, own: list[Piece], on_offer: dict[str, list[Piece]]) -> set[Piece]:
    known = {name for piece in own for name in piece.names}
    # A helper may also be declared further in, as in a class.
    for line in masked(code).split("\n"):
        if line.rstrip().endswith((":", "{")) or "=>" in line or _IMPORT.match(line.lstrip()):
            kind, names = _declared(line.strip(), line)
            known.update(names if kind != "variable" else ())
    needed: set[Piece] = set()
    texts = [code]
    while texts:
        text = texts.pop()
        local = _local_names(text)
        for name in sorted(_used(text) - known):
            pieces = on_offer.get(name, [])
            if not pieces or (name in local and not name[0].isupper()):
                continue
            known.add(name)
            for piece in pieces:
                if piece in needed:
                    continue
                needed.add(piece)
                known.update(piece.names)
                if piece.kind != "import":
                    texts.append(piece.text)
    return needed


def _used(code: str) -> set[str]:
    """Braces are searched in strings too, since many languages fill them in."""
    text = masked(code)
    filled_in = [match[0] for match in re.finditer(r"\{[^{}\n]*+\}", code) if text[match.start()] == " "]
    return set(_WORD.findall(" ".join([text.replace("..", " "), *filled_in])))


def _local_names(code: str) -> set[str]:
    """The names that the code binds as parameters or variables."""
    text = masked(code)
    bindings = [re.sub(r"\w++\[", "", binding) for binding in _BINDING.findall(text)]
    for line in text.split("\n"):
        if not _STATEMENT.match(line.strip()) and (function := _FUNCTION.match(line.strip())):
            parameters = line.strip()[function.end() :]
            if line.rstrip().endswith((":", "{", ",")) or not indent_of(line):
                bindings.append(parameters.partition(")")[0])
    return set(_WORD.findall(" ".join(bindings)))


def _pieces(code: str) -> list[Piece]:
    lines = code.split("\n")
    pieces = []
    for span, bare in statements(code):
        text = "\n".join(lines[span.start : span.stop])
        kind, names = _declared(bare, text)
        pieces.append(Piece(kind, frozenset(names), text, span))
    return pieces


def _declared(bare: str, text: str) -> tuple[str, list[str]]:
    """A statement's kind and the names that it gives. `bare` is its masked `text`."""
    if _HEADER.match(bare):
        return "header", []
    if _IMPORT.match(bare):
        given = re.sub(r"^\s*+(?:from \S++ import|#?\w++)|\sfrom\s.*", "", text)
        return "import", [name for name in re.findall(r"\w++", given) if name not in ("as", "type", "static", "self")]
    if _STATEMENT.match(bare) or bare[:1].isspace():
        return "", []
    for kind, pattern in (("declaration", _TYPE), ("declaration", _EXTENSION), ("variable", _VARIABLE)):
        match = pattern.match(bare)
        if match and not (kind == "variable" and "(" in match[0]):
            return kind, [match[match.lastindex or 0]]
    if match := _FUNCTION.match(bare):
        return "declaration", [match[1]]
    return "", []
