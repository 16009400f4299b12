"""What an agent finds in its project, and what it must not find around it."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from coldpass.records.files import Changes
from coldpass.sandbox.tree import as_changes

_INSTRUCTIONS = ("*.md", ".*rules", ".*/*.md", ".*/rules", ".*/skills", ".config/*/*.md")
_SETTINGS = (".env", ".*/.env", ".*/config.toml", ".*/settings*.json")


def card_files(cell_files: dict[str, str | None], arms_name: str, agents_name: str | None) -> Changes:
    """Move the card to the file that the agent reads, unless the cell brings a file of that name itself."""
    files = dict(cell_files)
    if agents_name and agents_name not in files and arms_name in files:
        files[agents_name] = files[arms_name]
        files[arms_name] = None
    return as_changes(files)


def instruction_files(card_file: str) -> Iterator[Path]:
    """Agents look for instructions in the user's home, and in each folder above their project."""
    scratch = Path(tempfile.gettempdir()).resolve()
    globs = (*_INSTRUCTIONS, card_file, f".*/{Path(card_file).name}")
    for folder in {Path.home(), scratch, *scratch.parents}:
        for glob in globs:
            yield from folder.glob(glob)


def settings_above_project() -> Iterator[Path]:
    """Some agents take the nearest such file. With TMPDIR in the user's home, that would be the user's own."""
    scratch = Path(tempfile.gettempdir()).resolve()
    for folder in (scratch, *scratch.parents):
        for glob in _SETTINGS:
            yield from folder.glob(glob)
