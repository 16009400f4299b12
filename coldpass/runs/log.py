"""What the latest run did: reuse, spending and time. It varies between equal runs, so it is no stage's output."""

import msgspec

from coldpass.project.layout import Project
from coldpass.records.base import Record


class Work(Record, frozen=True):
    stage: str
    calls: int = 0
    spent_usd: float | None = 0.0
    """None when a call's cost is not known."""
    verdicts: int = 0
    """Those computed, not those found in the store."""
    seconds: float = 0.0


def start_log(project: Project) -> None:
    (project.root / "runs").mkdir(exist_ok=True)
    (project.root / "runs/log.jsonl").write_bytes(b"")


def log(project: Project, work: Work) -> None:
    with (project.root / "runs/log.jsonl").open("ab") as file:
        file.write(msgspec.json.encode(work) + b"\n")


def read_log(project: Project) -> list[Work]:
    return msgspec.json.Decoder(Work).decode_lines((project.root / "runs/log.jsonl").read_bytes())
