"""Draw the files that follow from a run's records: its summary, metrics, CSV, plot, pages, README and manifest."""

import re
import signal
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from msgspec.structs import replace

from coldpass.audit.evidence import EVIDENCE_LABEL, README, evidence_hash, record_paths
from coldpass.errors import Problem
from coldpass.hashing import hash_file
from coldpass.records.base import FORMAT
from coldpass.records.runs import Run, Sample
from coldpass.report.markup import in_markdown
from coldpass.report.write import write_report
from coldpass.runs.find import FoundRun, files_of
from coldpass.runs.folder import read_json, read_samples, write_json
from coldpass.runs.index import MANIFEST, Manifest

SECONDS_PER_SAMPLE = 5
"""This is processor time. An arm's patterns are the one part of a run that could otherwise take for ever."""


def draw_pages(stored: FoundRun, target: Path) -> None:
    """Fill an empty folder with what this release writes for records that hold."""
    draw_report(stored, target)
    if stored.own:
        return
    manifest = read_json(stored.folder / MANIFEST, Manifest)
    (target / README).write_text(_front_page(stored.run, manifest), encoding="utf-8")
    hashes = {path: manifest.files[path] for path in record_paths(stored.run, list(manifest.files))}
    hashes |= {path: hash_file(target / path) for path in files_of(target)}
    write_json(target / MANIFEST, replace(manifest, format=FORMAT, files=dict(sorted(hashes.items()))))


def draw_report(stored: FoundRun, target: Path) -> None:
    def too_slow(*_: object) -> NoReturn:
        raise Problem("A pattern in run.json (`error_class` or `constructs`) takes too long to match.")

    def samples() -> Iterator[Sample]:
        for sample in read_samples(stored.folder):
            signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_PER_SAMPLE)
            yield sample
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    signal.signal(signal.SIGVTALRM, too_slow)
    try:
        write_report(stored.run, samples, target)
    except re.error as error:
        raise Problem(f"A pattern in run.json is no regular expression: {error}.") from None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _front_page(run: Run, manifest: Manifest) -> str:
    commit = manifest.commit or "none"
    if manifest.uncommitted:
        commit += ", with uncommitted changes"
    coverage = f"{len(run.covered)} of the suite's {run.suite_size}"
    if run.partial:
        coverage += ", so the run is **partial**"
    lines = [
        "# A published coldpass run",
        "",
        "The results are in [report.md](report.md) and `report.html`.",
        "",
        f"- Newest reply: {manifest.date or 'none'}",
        f"- Commit: {commit}",
        f"- Tasks: {coverage}",
    ]
    if run.failed_in is not None:
        lines.append("- The tasks are a **selected subset**: they had failed in an earlier run")
    if manifest.published:
        lines.append(f"- Published: {manifest.published}")
    if manifest.note:
        lines.append(f"- The publisher's note: {in_markdown(manifest.note)}")
    lines += [
        f"- Other trials of this configuration in the publisher's store: {manifest.other_trials}",
        f"- {EVIDENCE_LABEL}`{evidence_hash(run, manifest)}`",
        "",
        "With no key, `coldpass verify FOLDER` checks the records, and `coldpass rejudge FOLDER` the verdicts.",
    ]
    return "\n".join(lines) + "\n"
