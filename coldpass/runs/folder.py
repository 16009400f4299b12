"""A run's folder: `runs/current/`, `runs/previous/` or a published one."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest
from pathlib import Path
from typing import TypeVar

import msgspec

from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.records.base import Record, decode_stored
from coldpass.records.runs import Attempt, Draw, Judgement, Run, Sample

R = TypeVar("R", bound=Record)

RECORDS = ("replies-1.jsonl", "verdicts-1.jsonl", "replies-2.jsonl", "verdicts-2.jsonl")
REPORT = ("run.json", "summary.json", "metrics.json", "report.md", "report.html", "plot.svg", "attempts.csv")
FINISHED = "finished"
"""Written last. It holds the hash of the inputs that the report answers."""
LONGEST_LINE = 64 << 20

_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def write_lines(path: Path, records: Iterable[Record]) -> None:
    with replacing(path) as file:
        file.writelines(msgspec.json.encode(record) + b"\n" for record in records)


def write_json(path: Path, data: object) -> None:
    with replacing(path) as file:
        file.write(msgspec.json.format(msgspec.json.encode(data)) + b"\n")


def read_lines(path: Path, kind: type[R]) -> Iterator[R]:
    decoder = msgspec.json.Decoder(kind)
    with path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), b""), 1):
            if len(line) > LONGEST_LINE:
                raise Problem(f"{path}:{number} is longer than {LONGEST_LINE >> 20} MiB.")
            try:
                yield decoder.decode(line)
            except _UNREADABLE as error:
                raise Problem(f"{path}:{number} is damaged: {error}.") from None


def count_lines(*paths: Path) -> int:
    total = 0
    for path in paths:
        with path.open("rb") as file:
            total += sum(1 for _ in file)
    return total


def read_json(path: Path, kind: type[R]) -> R:
    try:
        return decode_stored(path.read_bytes(), kind, path)
    except _UNREADABLE as error:
        raise Problem(f"{path} is damaged: {error}.") from None


def read_run(folder: Path) -> Run:
    if not (folder / "run.json").exists():
        raise Problem(f"{folder} holds no finished run. `coldpass run` makes or resumes one.")
    return read_json(folder / "run.json", Run)


def read_attempts(folder: Path, number: int) -> Iterator[Attempt]:
    replies = folder / f"replies-{number}.jsonl"
    verdicts = folder / f"verdicts-{number}.jsonl"
    for line, (draw, judged) in enumerate(zip_longest(read_lines(replies, Draw), read_lines(verdicts, Judgement)), 1):
        asked = draw and (draw.task, draw.cell, draw.reply.key)
        if asked != (judged and (judged.task, judged.cell, judged.reply_key)):
            answer = f"sample {draw.reply.request.sample} of {draw.task} in {draw.cell}" if draw else "nothing"
            about = f"a sample of {judged.task} in {judged.cell}" if judged else "nothing"
            raise Problem(f"{replies}:{line} holds {answer}, but that line of {verdicts.name} judges {about}.")
        yield Attempt(draw.reply, judged)


def read_samples(folder: Path) -> Iterator[Sample]:
    """Sorted by task, cell and index."""
    merged = heapq.merge(read_attempts(folder, 1), read_attempts(folder, 2), key=sample_place)
    for (task, cell, index), group in groupby(merged, sample_place):
        attempts = list(group)
        numbers = [attempt.reply.request.attempt for attempt in attempts]
        if numbers != list(range(1, len(attempts) + 1)):
            raise Problem(f"{folder}: sample {index} of {task} in {cell} lacks an attempt, or has one twice.")
        yield Sample(task, cell, index, attempts)


def sample_place(attempt: Attempt) -> tuple[str, str, int]:
    """What a run's records are sorted by."""
    return attempt.judgement.task, attempt.judgement.cell, attempt.reply.request.sample
