"""Build a static site over a project's published runs, from their records alone."""

import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from coldpass.audit.evidence import record_faults
from coldpass.audit.pages import draw_report
from coldpass.errors import Problem
from coldpass.measures.history import Point
from coldpass.measures.schema import read_summary
from coldpass.project.layout import TEMPLATE, Project
from coldpass.report.history.write import DATA, REPORTS, write_history
from coldpass.runs.find import open_folder
from coldpass.runs.folder import RECORDS, read_json
from coldpass.runs.index import MANIFEST, Manifest, bundled_folders, published_folders

_WRITTEN = ("index.html", "badge.svg", "history.csv", REPORTS, DATA)


class History(NamedTuple):
    runs: list[str]
    left_out: dict[str, str]


def build_history(project: Project, out: Path) -> History:
    """Replace an earlier history in `out`, and leave its other files alone."""
    _refuse_unfit(project, out)
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out, prefix=".building-") as scratch:
        site = Path(scratch)
        points, left_out = read_points(project, site / REPORTS)
        write_history(points, left_out, site)
        (site / DATA).replace(out / DATA)  # It goes first, since it marks the other files as a history's.
        shutil.rmtree(out / REPORTS, ignore_errors=True)
        for path in site.iterdir():
            path.replace(out / path.name)
    return History([point.name for point in points], left_out)


def _refuse_unfit(project: Project, out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise Problem(f"{out} is a file. Give a folder.")
    for kept in (project.published, project.current, project.root / "corpus"):
        if out.resolve().is_relative_to(kept.resolve()):
            raise Problem(f"{out} lies in {kept.name}/, which may hold no other file. Give another folder.")
    is_history = (out / DATA).is_file() and b'"never_passed"' in (out / DATA).read_bytes()
    for name in _WRITTEN:
        if (out / name).exists() and not is_history:
            raise Problem(f"{out / name} is there already, and is no part of a history. Give another folder.")


def read_points(project: Project, reports: Path) -> tuple[list[Point], dict[str, str]]:
    """Give the runs oldest first, and why each other one is left out. Draw each one's report."""
    reports.mkdir()
    folders = published_folders(project)
    left_out = {}
    for path in sorted(project.published.glob("*/run.json")):
        if path.parent not in folders:
            left_out[path.parent.name] = "It is not in runs/published/index.json."
    points = []
    last_published = ""
    for folder in folders:
        try:
            manifest = read_json(folder / MANIFEST, Manifest)
            if _is_bundled(project, folder.name, manifest):
                continue
            point = _read_point(folder, manifest, reports / folder.name)
        except Problem as problem:
            left_out[folder.name] = str(problem).replace(str(folder), folder.name)
            shutil.rmtree(reports / folder.name, ignore_errors=True)
            continue
        if not point.run.prompt_unknown:
            # A run of 0.1 records no time of publishing, but it came after the run before it in the index.
            last_published = manifest.published or max(manifest.date, last_published)
            point = point._replace(date=last_published)
        points.append(point)
    return sorted(points, key=lambda point: point.date), left_out


def _read_point(folder: Path, manifest: Manifest, report: Path) -> Point:
    stored = open_folder(folder)
    if faults := record_faults(stored):
        raise Problem(faults[0])
    report.mkdir()
    draw_report(stored, report)
    return Point(manifest.date, manifest.note, stored.measured(), read_summary(report))


def _is_bundled(project: Project, name: str, manifest: Manifest) -> bool:
    """Say whether this is one of coldpass's own runs, which 0.1 copied into every project."""
    if manifest.published or project.root == TEMPLATE:
        return False
    for folder in bundled_folders():
        if folder.name == name:
            return manifest.files.get(RECORDS[0]) == read_json(folder / MANIFEST, Manifest).files[RECORDS[0]]
    return False
