"""Headless Chromium for the report's page. Run as a script, it takes the picture for the docs:

python tests/browser.py runs/published/baseline/report.html docs/report.png
"""

import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


def find_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def chromium():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=QUIET) as app,
    ):
        yield app


if __name__ == "__main__":
    report, picture = sys.argv[1:]
    with chromium() as app:
        page = app.new_page(viewport={"width": 1240, "height": 900}, color_scheme="light")
        page.goto(Path(report).resolve().as_uri())
        last_row = page.locator("#grid tbody tr").all()[:6][-1].bounding_box()
        clip = {"x": 0, "y": 0, "width": 1240, "height": last_row["y"] + last_row["height"]}
        page.screenshot(path=picture, full_page=True, clip=clip)
