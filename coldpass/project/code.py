"""Hashes of coldpass's own code, so that a new release reuses no verdict and no stage's output of another."""

from functools import cache

from coldpass.hashing import hash_data, hash_file
from coldpass.project.layout import PACKAGE

JUDGE_CODE = ("judge", "arms", "corpus", "sandbox", "records", "errors.py", "files.py", "hashing.py")
"""The judge and all that it imports."""
REPORT_CODE = ("measures", "report")
"""What only the last stage runs."""


@cache
def code_hash(*parts: str) -> str:
    """Of the package's files in these folders or modules."""
    files = {}
    for part in parts:
        for path in (PACKAGE / part, *(PACKAGE / part).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                files[path.relative_to(PACKAGE).as_posix()] = hash_file(path)
    return hash_data(files)


def stage_code() -> list[str]:
    """All the rest. A package that is added later is in it too."""
    left_out = (*REPORT_CODE, "template", "__pycache__")
    return sorted(path.name for path in PACKAGE.iterdir() if path.name not in left_out)


def judge_code() -> str:
    return code_hash(*JUDGE_CODE)
