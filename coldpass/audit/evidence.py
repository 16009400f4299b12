"""Check a run's records, which are its evidence. Nothing in the run is run, and no field of it relaxes a check."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from coldpass.arms.arm import Arm
from coldpass.arms.config import ArmConfig
from coldpass.arms.derived.syntax import Syntax
from coldpass.audit.verdict_rules import attempt_faults, verdict_faults
from coldpass.errors import Problem
from coldpass.hashing import hash_bytes, hash_data, hash_file
from coldpass.measures.samples import score_run
from coldpass.records.base import Record
from coldpass.records.runs import Draw, Run
from coldpass.records.tasks import Task
from coldpass.runs.describe import task_facts
from coldpass.runs.find import FoundRun, files_of
from coldpass.runs.folder import RECORDS, read_json, read_lines, read_samples
from coldpass.runs.index import MANIFEST, Manifest
from coldpass.runs.requests import RequestCheck, place_of

README = "README.md"
EVIDENCE_LABEL = "Hash of the evidence: "


class _Syntax(Record, frozen=True):
    test: str


class _ArmLayer(Record, frozen=True):
    """The few settings of an arm that are checked, so that the others may change between releases."""

    lacks: list[str] = []
    integers: list[int] | None = None
    run: list[str | int] | None = None
    syntax: _Syntax | None = None


def record_faults(stored: FoundRun) -> list[str]:
    """Each check runs, whatever the others found."""
    checks = [_request_faults(stored), _sample_faults(stored), _task_faults(stored), _verdict_faults(stored)]
    if not stored.own:
        checks += [_manifest_faults(stored), _file_faults(stored)]
    faults = []
    for check in checks:
        try:
            for fault in check:
                faults.append(fault)
        except Problem as problem:
            faults.append(str(problem).removesuffix(" `coldpass run` completes it."))
        except (FileNotFoundError, IsADirectoryError) as error:
            faults.append(f"{Path(error.filename).name} is missing.")
    return list(dict.fromkeys(faults))


def record_paths(run: Run, paths: list[str]) -> list[str]:
    """Pick the paths that are records of the run. A suite's own files and the references of the run's arms count."""
    named = {"run.json", *RECORDS, *(f"cards/{cell.name}.md" for cell in run.cells)}
    suites = {suite.name for suite in run.suites}
    tasks = {run.locate(task.id) for task in run.covered}

    def is_record(path: str) -> bool:
        match path.split("/"):
            case ["corpus", suite, _]:
                return suite in suites
            case ["corpus", suite, task, "reference", arm, *_]:
                return (suite, task) in tasks and arm in run.arms
            case ["corpus", suite, task, *_]:
                return (suite, task) in tasks
        return path in named

    return [path for path in paths if is_record(path)]


def evidence_hash(run: Run, manifest: Manifest) -> str:
    """One hash over the records and the publisher's claims. It stays the same when the pages are drawn anew."""
    records = {path: manifest.files[path] for path in record_paths(run, list(manifest.files))}
    claims: list[object] = [manifest.commit, manifest.uncommitted, manifest.other_trials]
    if manifest.published or manifest.note:
        claims += [manifest.published, manifest.note]
    return hash_data([records, *claims])


def newest_reply(folder: Path) -> str:
    newest = ""
    for path in folder.glob("replies-[12].jsonl"):
        for draw in read_lines(path, Draw):
            newest = max(newest, draw.reply.date)
    return newest


def _request_faults(stored: FoundRun) -> Iterator[str]:
    run = stored.run
    for cell in run.cells:
        if hash_bytes(cell.card.encode()) != cell.card_hash:
            yield f"The card of {cell.name} in run.json differs from its hash."
    model = run.config.get("model")
    if not isinstance(model, dict) or model.get("provider") != run.provider:
        yield "The provider in run.json is not that of its `config`."
    try:
        tasks = stored.tasks
    except Problem:  # The check of the tasks reports it.
        tasks = {}
    check = RequestCheck(run, tasks)
    for sample in read_samples(stored.folder):
        yield from check.faults(sample)


def _sample_faults(stored: FoundRun) -> Iterator[str]:
    """Scoring refuses a run that lacks a sample or a repair. The arms' patterns are left out, as they may be slow."""
    arms = {name: replace(arm, error_class=None, constructs={}) for name, arm in stored.run.arms.items()}
    score_run(replace(stored.run, arms=arms), read_samples(stored.folder))
    yield from ()


def _task_faults(stored: FoundRun) -> Iterator[str]:
    run = stored.run
    if not stored.own:
        if not (stored.folder / "corpus").is_dir():
            raise Problem("corpus/ is missing.")
        suite = stored.suite()
        roles = [(member.heldout, member.public) for member in suite.members or [suite]]
        has_other_labels = any(task != task_facts(suite.tasks[task.id]) for task in run.covered)
        if has_other_labels or roles != [(member.heldout, member.public) for member in run.suites]:
            yield "A task's labels, a count of vectors or the suite's role in run.json is not that in corpus/."
    for cell in run.cells:
        for name in cell.left_out:
            task = stored.tasks.get(name)
            if task and _can_take(run, cell.arm, task):
                yield f"{cell.name} leaves out {name}, though its arm can take that task."


def _can_take(run: Run, arm: str, task: Task) -> bool:
    if task.kind != "neutral":
        return task.arm == arm
    try:
        layers = msgspec.convert(list(run.arms[arm].config.values()), list[_ArmLayer])
        if layers and not any(layer.run for layer in layers):
            return False
        rebuilt = None
        for layer in reversed(layers or [_ArmLayer()]):
            syntax = Syntax("{name} {body}", layer.syntax.test.replace("{shown}", "")) if layer.syntax else None
            config = ArmConfig(arm, "any", run=["any"], lacks=layer.lacks, integers=layer.integers, syntax=syntax)
            rebuilt = Arm(arm, config, {}, rebuilt)
    except (msgspec.ValidationError, ValueError) as error:
        raise Problem(f"The config of {arm} in run.json is damaged: {error}.") from None
    assert rebuilt
    return not rebuilt.cannot_take(task)


def _verdict_faults(stored: FoundRun) -> Iterator[str]:
    run = stored.run
    for judged in run.deterministic:
        task = stored.tasks.get(judged.task.id)
        if task and not task.deterministic:
            yield f"The task {task.id} has a ticket, but the run lists it as deterministic."
        for fault in verdict_faults(judged.verdict, task):
            yield f"The deterministic task {judged.task.id}: {fault}."
    arms = {cell.name: run.arms[cell.arm] for cell in run.cells}
    for sample in read_samples(stored.folder):
        if sample.cell not in arms:
            continue
        for attempt in sample.attempts:
            for fault in attempt_faults(attempt, stored.tasks.get(sample.task), arms[sample.cell]):
                yield f"{place_of(sample, attempt)}: {fault}."


def _manifest_faults(stored: FoundRun) -> Iterator[str]:
    run = stored.run
    manifest = read_json(stored.folder / MANIFEST, Manifest)
    is_sealed = all(manifest.questions.get(task.id) == task.question for task in run.covered)
    if not is_sealed or hash_data(manifest.questions) != run.seal or len(manifest.questions) != run.suite_size:
        yield f"The tasks in run.json are not those of the seal in {MANIFEST}."
    if manifest.partial != run.partial or manifest.date != newest_reply(stored.folder):
        yield f"`partial` or `date` in {MANIFEST} does not follow from the records."
    has_plain_commit = re.fullmatch("[0-9a-f]*", manifest.commit or "")
    has_plain_date = re.fullmatch("[0-9TZ:.+-]*", manifest.date + manifest.published)
    if not has_plain_commit or not has_plain_date or manifest.other_trials < 0:
        yield f"`commit`, a date or `other_trials` in {MANIFEST} is not a valid value."

    readme = stored.folder / README
    if readme.is_file():
        stated = re.search(f"{EVIDENCE_LABEL}`([0-9a-f]+)`".encode(), readme.read_bytes())
        if stated and stated[1].decode() != evidence_hash(run, manifest):
            yield f"A record has changed since the run was published: {README} has another hash of the evidence."


def _file_faults(stored: FoundRun) -> Iterator[str]:
    """A path in the manifest is only looked up among the folder's files, so none is followed out of the folder."""
    run = stored.run
    listed = read_json(stored.folder / MANIFEST, Manifest).files
    hashes = {path: hash_file(stored.folder / path) for path in record_paths(run, files_of(stored.folder))}
    for path in listed:
        if path.startswith("/") or ".." in path.split("/"):
            yield f"{path} lies outside the run."
    for path in sorted({*hashes, *record_paths(run, list(listed)), *RECORDS}):
        if path not in hashes:
            yield f"{path} is missing."
        elif path not in listed:
            yield f"{path} is not listed in {MANIFEST}."
        elif hashes[path] != listed[path]:
            yield f"{path} differs from its hash in {MANIFEST}."
    for cell in run.cells:
        if hashes.get(f"cards/{cell.name}.md") != cell.card_hash:
            yield f"cards/{cell.name}.md is not the card that was measured."
