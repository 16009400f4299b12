"""Hashes of coldpass's own code, so that a new release reuses no verdict and no stage's output of another."""

from functools import cache

from coldpass.hashing import hash_data, hash_file
from coldpass.project.layout import PACKAGE

JUDGE_CODE = ("judge", "arms", "corpus", "sandbox", "records", "errors.py", "files.py", "hashing.py")
"""The judge and all that it imports."""
REPORT_CODE = ("measures", "report")
"""What only the last stage runs."""


def code_hash(*parts: str) -> str:
    """Of the package's files in these folders or modules."""
    files: dict[str, str] = {}
    for part in parts:
        files |= _file_hashes(part)
    return hash_data(files)


@cache
def _file_hashes(part: str) -> dict[str, str]:
    files = {}
    for path in (PACKAGE / part, *(PACKAGE / part).rglob("*")):
        if "__pycache__" not in path.parts and path.is_file():
            files[path.relative_to(PACKAGE).as_posix()] = hash_file(path)
    return files


def stage_code() -> list[str]:
    """All the rest. A package that is added later is in it too."""
    left_out = (*REPORT_CODE, "template", "__pycache__")
    return sorted(path.name for path in PACKAGE.iterdir() if path.name not in left_out)


def judge_code() -> str:
    return code_hash(*JUDGE_CODE)
