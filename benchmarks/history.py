"""How the time to build a history, and to open it in Chromium, grows from 50 runs to 200. A ratio near 4 is linear.

Each run is a copy of the published run FOLDER.
"""

import argparse
import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from coldpass.audit.history import build_history
from coldpass.project.layout import Project
from coldpass.runs.index import Entry, write_index

SIZES = (50, 200)


def seconds_to_build(run: Path, root: Path, size: int) -> float:
    project = Project(root, root)
    names = [f"run-{number}" for number in range(size)]
    for name in names:
        shutil.copytree(run, project.published / name)
    write_index(project, [Entry(name, "", "", "", partial=False) for name in names])
    start = time.process_time()
    built = build_history(project, root / "site")
    assert built.runs == names, built.left_out
    return time.process_time() - start


def seconds_to_open(site: Path) -> float:
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=shutil.which("chromium")) as app:
        page = app.new_page()
        start = time.perf_counter()
        page.goto((site / "index.html").as_uri())
        page.evaluate("document.body.scrollHeight")
        return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    run = parser.parse_args().folder
    building = []
    opening = []
    with tempfile.TemporaryDirectory() as scratch:
        for size in SIZES:
            root = Path(scratch, str(size))
            building.append(seconds_to_build(run, root, size))
            opening.append(seconds_to_open(root / "site"))
    for what, (few, many) in (("build", building), ("open", opening)):
        print(f"To {what}: {few:.2f} s for {SIZES[0]} runs, {many:.2f} s for {SIZES[1]}, ratio {many / few:.1f}")


if __name__ == "__main__":
    main()
