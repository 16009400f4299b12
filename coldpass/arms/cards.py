"""Cells: an arm with each variant of its card."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from coldpass.arms.arm import Arm, read_texts, refuse_stub
from coldpass.arms.toolchain import expand, fill, find_words, output_of
from coldpass.corpus.parse import clean_bytes, parse_text, saved_forms
from coldpass.errors import Problem
from coldpass.hashing import hash_bytes
from coldpass.records.base import Record
from coldpass.records.runs import Cell
from coldpass.records.tasks import Task

ABLATION = "ablation"
BUILT_IN = {"full", "minimal", "none", ABLATION}


class Part(Record, frozen=True):
    """A section, a paragraph, a list item or a fence of a card."""

    opening: str
    """Its first line without the heading's or the list's marker."""
    lines: range
    level: int = 0
    """A section's level; 0 for the others."""


def other_forms(root: Path, arm: Arm, cell: Cell) -> list[str]:
    """The cell's card with CRLF line ends or a byte-order mark, also mixed as they are in its file."""
    if cell.variant is None or cell.variant == "none":
        return []
    forms = [form.decode() for form in saved_forms(cell.card.encode())]
    as_saved = cells_of(root, arm, [cell.variant], [], as_saved=True)
    forms += [other.card for other in as_saved if other.name == cell.name]
    return [form for form in dict.fromkeys(forms) if form != cell.card]


def cells_of(
    root: Path, arm: Arm, variants: Sequence[str], tasks: Sequence[Task], *, as_saved: bool = False
) -> list[Cell]:
    left_out = {task.id: reason for task in tasks if (reason := arm.cannot_take(task))}
    bare = "" if arm.config.project else f"You write {arm.config.language}."

    def cell(name: str, variant: str | None, text: str, without: str | None = None) -> Cell:
        files: dict[str, str | None] = {}
        if arm.config.project and variant:
            # An ablation takes a section out of the full card, and nothing else.
            added = read_texts(root, f"cards/{arm.name}.{'full' if variant == ABLATION else variant}")
            files = {**added, arm.config.card.file: None if variant == "none" else text}
        return Cell(name, arm.name, variant, text, hash_bytes(text.encode()), left_out, without, files)

    if ABLATION in variants and "full" not in variants:  # Each section is ranked against the full card.
        variants = ["full", *variants]
    full = read_card(root, arm.name, as_saved=as_saved)
    if {"full", "minimal"}.intersection(variants):
        refuse_stub(f"cards/{arm.name}.md", full or "")
    named = {}
    for variant in variants:
        if (card := read_card(root, f"{arm.name}.{variant}", as_saved=as_saved)) is not None:
            named[variant] = card
    if reserved := named.keys() & BUILT_IN:
        raise Problem(f"cards/{arm.name}.{reserved.pop()}.md has the name of a built-in variant. Rename it.")
    if full is None and not named:
        return [cell(arm.name, None, bare)]
    texts = named | {"none": bare}
    if full is not None:
        texts["full"] = full
        if arm.config.card.core:
            texts["minimal"] = _minimal(arm, full)
    cells = []
    for variant in variants:
        if variant in texts:
            cells.append(cell(f"{arm.name}-{variant}", variant, texts[variant]))
        elif variant == ABLATION and full is not None:
            for number, (heading, text) in enumerate(_ablations(arm, full), 1):
                slug = "-".join(re.findall(r"\w+", heading.lower())[:4])
                cells.append(cell(f"{arm.name}-without-{number}-{slug}".rstrip("-"), variant, text, heading))
    return cells


def read_card(root: Path, stem: str, *, as_saved: bool = False) -> str | None:
    """Unless `as_saved`, without CRLF line ends and a byte-order mark."""
    path = f"cards/{stem}.md"
    try:
        content = (root / path).read_bytes()
    except FileNotFoundError:
        return None
    clean = parse_text(content, path)
    return content.decode() if as_saved else clean


def check_source(root: Path, arm: Arm, project: Path) -> None:
    """The card that is measured must be the card that ships."""
    source = arm.config.card.source
    if source is None:
        return
    words = find_words(arm, project)
    if isinstance(source, str):
        origin = fill(source, words)
        try:
            shipped = (project / os.path.expanduser(origin)).read_bytes()
        except OSError as error:
            raise Problem(f"conf/arm/{arm.name}.yaml: `card.source` names {origin}: {error.strerror}.") from None
    else:
        origin = f"the output of `{' '.join(expand(source, words))}`"
        shipped = output_of(arm, "card.source", expand(source, words), project)
    measured = (read_card(root, arm.name) or "").encode()
    shipped = clean_bytes(shipped)
    if measured != shipped:
        lines = zip_longest(measured.splitlines(keepends=True), shipped.splitlines(keepends=True))
        line = next(at for at, (ours, theirs) in enumerate(lines, 1) if ours != theirs)
        raise Problem(f"cards/{arm.name}.md differs from {origin}, first in line {line}. Copy that over the card.")


def _parts(card: str) -> tuple[list[str], list[Part]]:
    from markdown_it import MarkdownIt

    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", card)
    tokens = MarkdownIt().disable("inline").parse(card.removeprefix("\ufeff"))
    headings = [(token.map[0], int(token.tag[1])) for token in tokens if token.type == "heading_open" and token.map]
    parts: list[Part] = []
    for token in tokens:
        if token.map and token.type in ("heading_open", "list_item_open", "paragraph_open", "fence"):
            start, end = token.map
            level = int(token.tag[1]) if token.type == "heading_open" else 0
            if level:
                end = next((line for line, other in headings if line > start and other <= level), len(lines))
            opening = re.sub(r"^[\ufeff\s]*(#+|[-*+]|\d+[.)])\s", "", lines[start]).strip()
            if not parts or parts[-1].lines.start != start:  # A list item's paragraph is no part of its own.
                parts.append(Part(opening, range(start, end), level))
    return lines, parts


def _minimal(arm: Arm, card: str) -> str:
    lines, parts = _parts(card)
    kept = {0}
    for core in arm.config.card.core:
        matches = [part for part in parts if part.opening.startswith(core)]
        matches = [part for part in matches if part.opening == core] or matches
        if len(matches) != 1:
            raise Problem(
                f"conf/arm/{arm.name}.yaml: `card.core` names `{core}`, and {len(matches)} headings, paragraphs or list"
                f" items of cards/{arm.name}.md begin so. Exactly one must."
            )
        kept.update(matches[0].lines)
    return "".join(lines[number] for number in sorted(kept))


def _ablations(arm: Arm, card: str) -> Iterator[tuple[str, str]]:
    lines, parts = _parts(card)
    levels = [part.level for part in parts if part.level]
    # The highest level that divides the card: a lone title does not.
    level = min((level for level in levels if levels.count(level) > 1), default=0)
    if not level:
        raise Problem(f"cards/{arm.name}.md needs at least two headings of one level to be ablated.")
    for part in parts:
        if part.level == level:
            yield part.opening, "".join(lines[: part.lines.start] + lines[part.lines.stop :])
