"""report.html in headless Chromium."""

import csv
import json
import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from browser import chromium, find_chromium
from coldpass.records.runs import ArmFacts, Deterministic
from coldpass.records.verdicts import Result, Verdict
from coldpass.report.text import visible
from coldpass.report.write import write_report
from made_up import HOSTILE, hostile_run, large_run, made_up

pytestmark = pytest.mark.slow
BASELINE = Path(__file__).parents[2] / "runs/published/baseline"
GRID = {"a-full": {"one": "P CP", "two": "WW FR"}, "b": {"one": "P P", "two": "P TT"}}


@pytest.fixture(scope="module")
def app():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    with chromium() as app:
        yield app


@contextmanager
def opened(app, folder, made=None, **options):
    """The page, which must ask for nothing but its own files and log no error."""
    if made:
        write_report(made[0], lambda: iter(made[1]), folder)
    address, requests, errors = (folder / "report.html").as_uri(), [], []
    with app.new_page(**options) as page:
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        yield page
    beside = {file.as_uri() for file in folder.glob("attempts/*.js")}
    assert set(requests) - beside == {address} and errors == []


def matching(page):
    return page.locator("#grid button:not(.other):visible")


def part(page, title):
    return page.locator(f"dialog h3:text-is('{title}') ~ pre").first


def test_the_baseline(app):
    with (BASELINE / "attempts.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    failed = [row for row in rows if (row["cell"], row["outcome"]) == ("starlark-none", "compile_error")]
    draws = (json.loads(line) for path in BASELINE.rglob("replies-*.jsonl") for line in path.read_bytes().splitlines())
    reply = next(draw["reply"] for draw in draws if draw["reply"]["key"] == failed[-1]["reply_key"])
    with opened(app, BASELINE) as page:
        expect(matching(page)).to_have_count(len(rows))
        page.select_option("[name=cell]", "starlark-none")
        page.select_option("[name=outcome]", "compile_error")
        expect(matching(page)).to_have_count(len(failed))
        matching(page).last.click()
        assert part(page, "Reply").text_content() == reply["text"]
        prompt = page.locator("dialog details pre").all_text_contents()
        assert prompt == [message["content"] for message in reply["request"]["messages"]]
        expect(part(page, "Error")).to_be_visible()


def test_filters(app, tmp_path):
    with opened(app, tmp_path, made_up(GRID, tiers={"two": ("L", "dates")})) as page:
        for name, value, count in [("cell", "b", 5), ("outcome", "pass", 5), ("attempt", "2", 4), ("tier", "L", 7)]:
            page.select_option(f"[name={name}]", value)
            expect(matching(page)).to_have_count(count)
            page.get_by_text("Clear").click()
            expect(page.locator("#shown")).to_have_text("12 of 12 attempts")
        page.fill("[name=task]", "ON")
        expect(matching(page)).to_have_count(5)
        truncated = page.locator("#errors details", has_text="truncated")
        truncated.locator("summary").click()
        truncated.get_by_text("Show these attempts").click()
        expect(matching(page)).to_have_text(["…", "…"])


def test_the_keyboard_reaches_and_opens_attempts(app, tmp_path):
    arms = {"a": ArmFacts("A", "1", "f", fixer=True), "b": ArmFacts("B", "1", "f")}
    with opened(app, tmp_path, made_up(GRID, arms=arms)) as page:
        page.get_by_text("Clear").focus()
        for key in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("#attempt-title")).to_have_text("twoa-full · sample 1 · attempt 1")
        expect(part(page, "After the fixer: pass")).to_have_text("fixed")
        page.keyboard.press("ArrowRight")
        expect(page.locator("dialog")).to_contain_text("Stacked")
        page.reload()
        expect(part(page, "Error")).to_have_text("error: Index 3 is out of bound")
        page.keyboard.press("Escape")
        expect(page.get_by_label("two, a-full, sample 1, attempt 2: runtime_error")).to_be_focused()


def test_an_example_opens_its_attempt(app, tmp_path):
    with opened(app, tmp_path, made_up(GRID)) as page:
        example = page.locator("#errors details", has_text="Variable")
        example.locator("summary").click()
        for _ in range(2):
            example.get_by_role("link").click()
            expect(part(page, "Error")).to_have_text("error: Variable `sum` not found")
            page.get_by_text("Close").click()
            expect(example.get_by_role("link")).to_be_focused()


def test_a_phone_needs_no_sideways_scrolling_and_has_both_themes(app, tmp_path):
    with opened(app, tmp_path, made_up(GRID), viewport={"width": 360, "height": 740}, color_scheme="dark") as page:
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        expect(page.locator(".plot .paper")).to_have_css("fill", "rgb(20, 24, 30)")
        page.click("#theme")
        expect(page.locator(".plot .paper")).to_have_css("fill", "rgb(255, 255, 255)")


def test_foreign_text_stays_text(app, tmp_path):
    text = " ".join(HOSTILE)
    with opened(app, tmp_path, hostile_run(text)) as page:
        matching(page).first.click()
        assert part(page, "Reply").text_content() == f"reply {text}"
        assert page.locator("dialog details pre").all_text_contents() == [text, f"ticket {text}"]
        assert page.locator("#attempt-title").text_content().startswith(visible(text))


def test_5000_attempts(app, tmp_path):
    run, samples = large_run()
    with opened(app, tmp_path, (run, samples)) as page:
        expect(page.locator("#shown")).to_have_text("5,000 of 5,000 attempts")
        page.fill("[name=task]", "task-124")
        expect(page.locator("#shown")).to_have_text("40 of 5,000 attempts")
        page.locator("#grid button").last.click()
        assert part(page, "Reply").text_content() == samples[-1].second.reply.text


def test_two_cells_answers_stand_side_by_side(app, tmp_path):
    with opened(app, tmp_path, made_up(GRID)) as page:
        page.get_by_label("two, a-full, sample 0, attempt 1").click()
        page.get_by_label("Beside the first answer of").select_option("b")
        sides = page.locator("dialog .beside + .pair > div")
        expect(sides.locator("h3")).to_have_text(["a-full: wrong", "b: pass"])
        expect(sides.locator("pre")).to_contain_text(["return 'W'", "return 'P'"])
        assert sides.first.bounding_box()["y"] == sides.last.bounding_box()["y"]


def test_a_large_run_opens_attempts_from_one_file_for_each_task(app, tmp_path, monkeypatch):
    monkeypatch.setattr("coldpass.report.write.MOST_IN_ONE_FILE", 11)
    with opened(app, tmp_path, made_up(GRID)) as page:
        assert sorted(file.name for file in tmp_path.glob("attempts/*")) == ["0.js", "1.js"]
        assert "The ticket of two." not in (tmp_path / "report.html").read_text()
        page.get_by_label("two, b, sample 1, attempt 2").click()
        expect(part(page, "Reply")).to_contain_text("return 'T'")


def test_a_run_without_replies(app, tmp_path):
    run = made_up(GRID)[0]
    judged = Deterministic(run.tasks[0], "b", Verdict("wrong", True, results=[Result("wrong", check="vet", seconds=2)]))
    with opened(app, tmp_path, (replace(run, tasks=[], cells=[], deterministic=[judged]), [])) as page:
        expect(page.get_by_role("alert")).to_contain_text("Framework bug: one fails `vet`")
        expect(page.locator("#checks tbody tr")).to_have_text(["onevetwrong2.0"])
