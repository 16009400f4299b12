"""A task's question: the hash of what is asked and judged. Its labels, and how its files are saved, are no part."""

import json
import re
from collections.abc import Iterator
from itertools import product

import msgspec

from coldpass.corpus.parse import Content, saved_forms
from coldpass.hashing import hash_bytes, hash_data
from coldpass.records.tasks import Task

LABELS = ("id", "question", "tier", "category", "features", "aliases", "defect")
MOST_FILES_MIXED = 4
"""Up to this many files of a task, every mixture of their saved forms is recognised."""


def question_of(task: Task) -> str:
    """Only the top level is sorted, since the order of parameters, fields and tests matters."""
    fields = msgspec.to_builtins(task)
    asked = {name: fields[name] for name in sorted(fields) if name not in LABELS}
    return hash_bytes(json.dumps(asked, ensure_ascii=True, separators=(",", ":")).encode())


def file_hashes(task_files: Content, suite: Content) -> Iterator[str]:
    """Each hash by which a run of coldpass 0.1 may know this task: it hashed the files as they were saved."""
    asked = {}
    if "suite.yaml" in suite:
        asked["suite.yaml"] = suite["suite.yaml"]
    for path, data in task_files.items():
        if path in ("task.yaml", "ticket.md", "vectors.json") or path.startswith(("tests/", "start/", "hidden/")):
            asked[path] = data
    if "task.yaml" in asked:  # That release had no such key.
        asked["task.yaml"] = re.sub(rb"(?m)^features:.*\n(?:[ \t]*- .*\n)*", b"", asked["task.yaml"])

    yield hash_data({path: hash_bytes(data) for path, data in asked.items()})
    forms = [list(map(hash_bytes, saved_forms(data))) for data in asked.values()]
    mixtures = product(*forms) if len(forms) <= MOST_FILES_MIXED else zip(*forms, strict=True)
    for hashes in mixtures:
        yield hash_data(dict(zip(asked, hashes, strict=True)))
