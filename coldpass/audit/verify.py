"""Check that a run's files agree with their hashes and with each other. Nothing in the run is run."""

import re
import signal
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import msgspec

from coldpass.errors import Problem
from coldpass.hashing import hash_bytes, hash_data, hash_file
from coldpass.project.code import code_hash
from coldpass.records.replies import Message
from coldpass.records.runs import Attempt, Draw, Sample
from coldpass.records.tasks import Task
from coldpass.records.verdicts import Verdict
from coldpass.report.compare import unequal
from coldpass.report.write import write_report
from coldpass.runs.describe import task_facts
from coldpass.runs.find import FoundRun, files_of
from coldpass.runs.folder import RECORDS, REPORT, read_json, read_lines, read_samples
from coldpass.runs.index import MANIFEST, Manifest
from coldpass.verdicts.attempts import outcome_of

SECONDS_PER_SAMPLE = 5
"""Of processor time. An arm's patterns are the one part of a run that could otherwise take for ever."""
FIGURES = ("summary.json", "metrics.json")


class Verification(NamedTuple):
    faults: list[str]
    rendered_otherwise: list[str]
    """Report files that another release of coldpass laid out."""


def verify(named: FoundRun) -> Verification:
    """Each check runs, whatever the others found."""
    checked = Verification([], [])
    checks: list[Callable[[], Iterator[str]]] = [
        lambda: _records(named),
        lambda: _report(named, checked.rendered_otherwise),
        lambda: iter(()) if named.own else _manifest(named),
        lambda: iter(()) if named.own else _tasks(named),
    ]
    for check in checks:
        try:
            for fault in check():
                checked.faults.append(fault)
        except Problem as problem:
            checked.faults.append(str(problem).removesuffix(" `coldpass run` completes it."))
        except FileNotFoundError as error:
            checked.faults.append(f"{Path(error.filename).name} is missing.")
    return Verification(list(dict.fromkeys(checked.faults)), checked.rendered_otherwise)


def newest_reply(folder: Path) -> str:
    draws = (draw for path in sorted(folder.glob("replies-[12].jsonl")) for draw in read_lines(path, Draw))
    return max((draw.reply.date for draw in draws), default="")


def _manifest(named: FoundRun) -> Iterator[str]:
    folder, run = named.folder, named.run
    manifest = read_json(folder / MANIFEST, Manifest)
    # A path in the manifest is only looked up among those found, so none is followed out of the folder.
    found = {path: hash_file(folder / path) for path in files_of(folder) if path != MANIFEST}
    for path in sorted({*found, *manifest.files, *RECORDS, *REPORT}):
        if path not in found:
            yield f"{path} is missing." if ".." not in path and path[:1] != "/" else f"{path} lies outside the run."
        elif found[path] != manifest.files.get(path):
            yield f"{path} {'differs from its hash in' if path in manifest.files else 'is not listed in'} {MANIFEST}."
    for cell in run.cells:
        if found.get(f"cards/{cell.name}.md") != cell.card_hash:
            yield f"cards/{cell.name}.md is not the card that was measured."
    sealed = all(manifest.questions.get(task.id) == task.question for task in run.covered)
    if not sealed or (hash_data(manifest.questions), len(manifest.questions)) != (run.seal, run.suite_size):
        yield f"The tasks in run.json are not those of the seal in {MANIFEST}."
    if (manifest.partial, manifest.date) != (run.partial, newest_reply(folder)):
        yield f"`partial` or `date` in {MANIFEST} does not follow from the records."


def _tasks(named: FoundRun) -> Iterator[str]:
    if not (named.folder / "corpus").is_dir():
        raise Problem("corpus/ is missing.")
    suite = named.suite()
    tasks: Mapping[str, Task] = suite.tasks
    if any(task != task_facts(tasks[task.id]) for task in named.run.covered) or suite.heldout != named.run.heldout:
        yield "A tier, a category, a count of vectors or the suite's role in run.json is not that in corpus/."
    for one in named.run.deterministic:
        if not (
            tasks[one.task.id].deterministic and _follows(one.verdict) and _is_whole(one.verdict, tasks[one.task.id])
        ):
            yield f"The outcome of the deterministic task {one.task.id} does not follow from its checks."
    for sample in read_samples(named.folder):
        if task := tasks.get(sample.task):
            if not named.run.prompt_unknown and not any(
                turn.content.startswith(task.ticket.rstrip("\n")) for turn in sample.first.reply.request.messages
            ):
                yield f"{_place(sample, sample.first)}: the request does not hold the task's ticket."
            for attempt in sample.attempts:
                for verdict in _verdicts(attempt):
                    if not _is_whole(verdict, task):
                        yield f"{_place(sample, attempt)}: the verdict is a pass without a result for each vector."


def _records(named: FoundRun) -> Iterator[str]:
    run = named.run
    cards = {cell.name: Message("system", cell.card) for cell in run.cells}
    for cell in run.cells:
        if hash_bytes(cell.card.encode()) != cell.card_hash:
            yield f"The card of {cell.name} in run.json differs from its hash."
    for sample in read_samples(named.folder):
        asked = sample.first.reply.request.messages
        for attempt in sample.attempts:
            reply, judged, request = attempt.reply, attempt.judgement, attempt.reply.request
            drawn = request.source, request.model, request.settings, request.trial
            sound = {
                "the reply differs from its checksum": reply.intact,
                "the verdict differs from its checksum": judged.intact,
                "the request has another model, setting or trial than the run": (
                    drawn == (run.source, run.model, run.settings, run.trial)
                ),
                "the request is not this cell's card and this sample's prompt": (
                    request.messages[:2] == asked
                    and asked[:1] == [cards.get(sample.cell)]
                    and len(request.messages) == 2 * request.attempt
                ),
                "the outcome does not follow from the results": (
                    judged.outcome == outcome_of(reply, judged.verdict) and all(map(_follows, _verdicts(attempt)))
                ),
            }
            yield from (f"{_place(sample, attempt)}: {fault}." for fault, holds in sound.items() if not holds)


def _verdicts(attempt: Attempt) -> list[Verdict]:
    judged = attempt.judgement
    return [judged.verdict, *([judged.fix.verdict] if judged.fix else [])]


def _follows(verdict: Verdict) -> bool:
    if not verdict.results:
        return verdict.outcome != "pass"
    return verdict.outcome == next((one.outcome for one in verdict.results if one.outcome != "pass"), "pass")


def _is_whole(verdict: Verdict, task: Task) -> bool:
    return verdict.outcome != "pass" or len(verdict.results) == task.part_count


def _place(sample: Sample, attempt: Attempt) -> str:
    return f"Attempt {attempt.reply.request.attempt} of sample {sample.index} of {sample.task} in {sample.cell}"


def _report(named: FoundRun, rendered_otherwise: list[str]) -> Iterator[str]:
    def too_slow(*_: object) -> NoReturn:
        raise Problem("A pattern in run.json (`error_class` or `constructs`) takes too long to match.")

    def samples() -> Iterator[Sample]:
        for sample in read_samples(named.folder):
            signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_PER_SAMPLE)
            yield sample
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    with tempfile.TemporaryDirectory() as scratch:
        signal.signal(signal.SIGVTALRM, too_slow)
        try:
            write_report(named.run, samples, Path(scratch))
        except re.error as error:
            raise Problem(f"A pattern in run.json is no regular expression: {error}.") from None
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        same_code = not named.own and read_json(named.folder / MANIFEST, Manifest).report_code == code_hash("report")
        for name in files_of(Path(scratch)):
            given, due = named.folder / name, Path(scratch, name)
            if name in FIGURES:
                for key, said, right in unequal(_data(given), _data(due)):
                    if said is not ... or same_code or named.own:  # A later release may add a figure.
                        yield f"{name}: `{key}` is {said!r:.80}, but the records give {right!r:.80}."
            elif hash_file(given) != hash_file(due):
                if same_code:
                    yield f"{name} is not what the records give."
                else:
                    rendered_otherwise.append(name)


def _data(path: Path) -> Any:
    try:
        return msgspec.json.decode(path.read_bytes())
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Problem(f"{path.name} is damaged: {error}.") from None
