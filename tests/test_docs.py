import json
import re

import pytest

from projects import REPOSITORY

PAGES = [REPOSITORY / "README.md", REPOSITORY / "CHANGELOG.md", *sorted(REPOSITORY.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_has_the_baselines_rates():
    cells = json.loads((REPOSITORY / "runs/published/baseline/summary.json").read_text())["cells"]
    for name, cell in cells.items():
        shown = [
            f"{one['rate']:.1%} ({100 * one['low']:.1f}\N{EN DASH}{100 * one['high']:.1f})"
            for one in (cell["pass_at_1"], cell["pass_at_2e"])
        ]
        assert f"| `{name}` | {' | '.join(shown)} |" in PAGES[0].read_text()
