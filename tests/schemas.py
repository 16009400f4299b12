"""The JSON Schemas in docs/schemas/. Run this file to write them."""

from pathlib import Path

import msgspec

from coldpass.audit.pins import Pin
from coldpass.corpus.files import SuiteFile, TaskFile, VectorLine
from coldpass.corpus.seal import Seal
from coldpass.measures.schema import Summary
from coldpass.records.replies import Reply
from coldpass.records.runs import Draw, Judgement, Run
from coldpass.runs.index import Index, Manifest

FOLDER = Path(__file__).parents[1] / "docs/schemas"
KINDS = {
    "reply": (Reply, "runs/store/replies/*/*.json"),
    "seal": (Seal, "SEAL.json"),
    "suite": (SuiteFile, "corpus/*/suite.yaml"),
    "task": (TaskFile, "corpus/*/*/task.yaml"),
    "vectors": (list[VectorLine], "corpus/*/*/vectors.json"),
    "run": (Run, "runs/published/*/run.json"),
    "replies-line": (Draw, "runs/published/*/replies-?.jsonl"),
    "verdicts-line": (Judgement, "runs/published/*/verdicts-?.jsonl"),
    "summary": (Summary, "runs/published/*/summary.json"),
    "manifest": (Manifest, "runs/published/*/manifest.json"),
    "index": (Index, "runs/published/index.json"),
    "pin": (Pin, "pins/*/pin.yaml"),
}


def schema(name):
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(KINDS[name][0])}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in KINDS:
        (FOLDER / f"{name}.json").write_bytes(msgspec.json.format(msgspec.json.encode(schema(name)), indent=1) + b"\n")
