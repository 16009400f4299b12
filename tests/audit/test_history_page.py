"""The history's page in headless Chromium."""

import os

import pytest
from playwright.sync_api import expect

from browser import chromium, find_chromium
from histories import NOTE

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture(params=[(1280, "light"), (360, "dark")], ids=["desktop-light", "phone-dark"])
def page(browser, with_history, request):
    """The page, which must ask for nothing outside its folder and log no error."""
    width, scheme = request.param
    site = (with_history.root / "site").as_uri()
    requests = []
    errors = []
    with browser.new_page(viewport={"width": width, "height": 800}, color_scheme=scheme) as page:
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{site}/index.html")
        yield page
    assert ([url for url in requests if not url.startswith(f"{site}/")], errors) == ([], [])


def test_lines_join_only_the_same_questions_and_each_point_opens_its_report(page):
    chart = page.locator("figure", has_text="starlark-none · fake on cases")
    expect(chart.locator("circle.series0")).to_have_count(3)
    expect(chart.locator(".join.series0")).to_have_count(1)
    chart.locator("a").nth(1).click()
    assert page.url.endswith("/reports/f-strings/report.html")
    page.go_back()
    chart.locator("a").nth(1).focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_url("**/reports/grown/report.html")
    expect(page.locator("h1")).to_contain_text("fake")


def test_a_step_shows_its_note_as_text_and_its_flips(page):
    step = page.locator("#run-f-strings")
    expect(step.locator("q")).to_have_text(NOTE)
    expect(step).to_contain_text("arms/starlark/driver.py")
    step.get_by_text("1 task flipped in starlark-none").click()
    expect(step.get_by_text("is-weekend: 0/2 → 2/2")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    background = "getComputedStyle(document.body).backgroundColor"
    before = page.evaluate(background)
    page.get_by_text("Light / dark").click()
    assert page.evaluate(background) != before
