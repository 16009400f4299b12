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
from coldpass.records.files import File
from coldpass.records.runs import ArmFacts, Deterministic, SuiteFacts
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
        expect(part(page, "After the fixer")).to_have_text("fixed")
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


def title(page):
    return page.locator("#attempt-title")


def judged_again(attempt, verdict=None, **fields):
    if verdict:
        fields |= {"verdict": verdict, "outcome": verdict.outcome}
    return replace(attempt, judgement=replace(attempt.judgement, **fields))


def test_back_forward_and_reload_keep_every_view(app, tmp_path):
    with opened(app, tmp_path, made_up(GRID)) as page:
        page.select_option("[name=outcome]", "wrong")
        page.locator("[name=task]").press_sequentially("two")
        matching(page).first.click()
        page.select_option("#beside", "b")
        page.click("#next")
        page.reload()
        expect(title(page)).to_have_text("twoa-full · sample 0 · attempt 2")
        expect(page.locator("#beside")).to_have_value("b")
        page.go_back()
        expect(page.locator("dialog")).to_be_hidden()
        expect(page.locator("[name=task]")).to_have_value("two")
        page.go_back()
        expect(page.locator("[name=task]")).to_have_value("")
        expect(matching(page)).to_have_text(["W", "W"])
        page.go_back()
        expect(matching(page)).to_have_count(12)
        for _ in range(3):
            page.go_forward()
        expect(page.get_by_role("heading", name="Error · b")).to_be_visible()
        page.keyboard.press("Escape")
        page.locator("nav").get_by_text("Errors").click()
        assert page.url.endswith("#errors&only-outcome=wrong&only-task=two&beside=b")


def test_a_pasted_link_opens_its_view_or_says_that_there_is_none(app, tmp_path):
    with opened(app, tmp_path, made_up(GRID)) as page:
        address = page.url
        page.goto(f"{address}#task=one&cell=b&sample=1&attempt=1")
        expect(title(page)).to_have_text("oneb · sample 1 · attempt 1")
        page.goto(f"{address}#task=<b>x</b>&cell=b&sample=1&attempt=1")
        expect(page.get_by_role("alert")).to_contain_text("no such attempt: task <b>x</b>, cell b")
        expect(page.locator("dialog")).to_be_hidden()
        page.select_option("[name=cell]", "b")
        expect(page.get_by_role("alert")).to_be_hidden()
        page.goto(f"{address}#only-cell=b&task=one&cell=a-full&sample=0&attempt=1")
        page.click("#close")
        expect(matching(page).first).to_be_focused()
        page.goto(f"{address}#attempts&only-cell=gone&only-outcome=pass")
        expect(page.get_by_role("alert")).to_contain_text("no cell “gone”")
        expect(matching(page)).to_have_count(5)
        expect(page.locator("#grid")).to_be_in_viewport()


def test_two_cells_answers_stand_side_by_side(app, tmp_path):
    with opened(app, tmp_path, made_up(GRID)) as page:
        page.get_by_label("two, a-full, sample 1, attempt 1").click()
        page.get_by_label("Beside the first answer of").select_option("b")
        errors = page.locator("dialog .pair:has(h3:text-is('Error · b')) pre")
        expect(errors).to_have_text(["error: missing mut", "error: unexpected end of file"])
        for heading in ("Error", "Candidate", "Prompt"):
            own, other = (page.get_by_text(f"{heading} · {cell}").bounding_box() for cell in GRID)
            assert own["y"] == other["y"] and own["x"] + own["width"] < other["x"]


def test_each_round_of_repair_has_a_diff_for_each_file(app, tmp_path):
    run, [sample] = made_up({"a": {"one": "CWP"}}, repair_rounds=2)
    versions = [{"a": "0", "b": "0"}, {"a": "1", "b": "<i>", "c": "same"}, {"a": "2", "b": "++i", "c": "same"}]
    attempts = [judged_again(old, candidate=files) for old, files in zip(sample.attempts, versions, strict=True)]
    with opened(app, tmp_path, (run, [replace(sample, attempts=attempts)])) as page:
        expect(page.locator("#answers")).to_contain_text("After repair: pass@2e 0.0%, pass@3e 100.0%.")
        matching(page).last.click()
        expect(page.locator("h4:has(+ .diff)")).to_have_text(["a", "b"])
        expect(page.locator(".diff del")).to_have_text(["-1", "-<i>"])
        expect(page.locator(".diff ins")).to_have_text(["+2", "+++i"])
        page.keyboard.press("ArrowLeft")
        expect(page.locator("h4:has(+ .diff)")).to_have_text(["a", "b", "c"])
        page.keyboard.press("ArrowLeft")
        expect(page.locator(".diff")).to_have_count(0)


def test_an_agent_s_repair_is_compared_with_its_scaffold(app, tmp_path):
    scaffold = {"a": File(text="kept\nold"), "untouched": File(text="0")}
    run, [sample] = made_up({"a": {"one": "WP"}}, change=lambda *place: {"scaffold": scaffold})
    repair = judged_again(sample.second, candidate=sample.first.judgement.candidate | {"a": "kept\nnew"})
    with opened(app, tmp_path, (run, [replace(sample, attempts=[sample.first, repair])])) as page:
        matching(page).last.click()
        expect(page.locator(".diff :is(del, ins)")).to_have_text(["-old", "+new"])


def test_every_failed_check_shows_its_output(app, tmp_path):
    results = [
        Result("pass", check="build"),
        Result("wrong", "<b>vet</b>", check="vet"),
        Result("wrong", "2 fail", check="t"),
    ]
    verdict = Verdict("wrong", True, "The check `vet` failed:\n<b>vet</b>", results=results)
    run, [sample] = made_up({"a": {"one": "W"}}, repair="off")
    task = replace(run.tasks[0], id="fixed", defect="A lost migration")
    run = replace(run, deterministic=[Deterministic(task, "a", verdict)], suite_size=2)
    with opened(app, tmp_path, (run, [replace(sample, attempts=[judged_again(sample.first, verdict)])])) as page:
        page.get_by_role("link", name="The failed checks").click()
        expect(page.locator("#failed-checks pre")).to_have_text(["<b>vet</b>", "2 fail"])
        expect(page.locator("#failed-checks")).to_be_in_viewport()
        expect(page.locator("#checks tr", has_text="A lost migration")).to_have_text("fixedA lost migration")
        matching(page).click()
        expect(page.locator("dialog h4:has-text(': wrong') + pre")).to_have_text(["<b>vet</b>", "2 fail"])
    assert "2 fail" in (tmp_path / "report.md").read_text()


def test_keys_work_in_an_open_attempt_wherever_the_focus_is(app, tmp_path):
    with opened(app, tmp_path, made_up(GRID, change=lambda *place: {"text": "line\n" * 300})) as page:
        body = page.locator("#attempt-body")
        matching(page).first.click()
        expect(body).to_be_focused()
        page.locator("dialog summary").first.focus()
        for _ in range(2):
            page.keyboard.press("ArrowRight")
        expect(title(page)).to_have_text("onea-full · sample 1 · attempt 2")
        expect(body).to_be_focused()
        page.click("#next")
        page.keyboard.press("PageDown")
        assert body.evaluate("body => body.scrollTop") > 300


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_phone_s_first_screen_answers_and_leads_to_the_attempts(app, tmp_path, scheme):
    grid = {"b": {"one": "P P"}, "c": {"one": "P P"}, "a-none": {"one": "P P"}, "a-full": {"one": "CC P"}}
    with opened(app, tmp_path, made_up(grid), viewport={"width": 360, "height": 740}, color_scheme=scheme) as page:
        answers = page.locator("#answers")
        expect(answers).to_be_in_viewport(ratio=1)
        expect(answers).to_contain_text("a-full passes 50.0% of first attempts.")
        expect(answers).to_contain_text("On these tasks: not shown")
        expect(answers).to_contain_text("On tasks like these: not shown")
        expect(page.locator("#settings")).not_to_be_in_viewport()
        for link in answers.get_by_role("link").all():
            link.click()
            expect(page.locator(link.get_attribute("href"))).to_be_in_viewport()
        page.get_by_text("Show these attempts").click()
        expect(matching(page).first).to_be_focused()
        expect(matching(page).last).to_be_in_viewport(ratio=1)
        expect(page.locator("#grid td:visible")).to_have_attribute("data-cell", "a-full")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.go_back()
        expect(page.get_by_text("Show these attempts")).to_be_in_viewport()


def test_suites_and_a_toolchain_s_bug_have_their_place(app, tmp_path):
    suites = [SuiteFacts("x", False), SuiteFacts("y", False)]
    run, samples = made_up({"a": {"x/one": "W", "y/one": "P"}}, repair="off", suite="x+y", suites=suites)
    broke = judged_again(samples[0].first, Verdict("toolchain_error", False, "panic", "panic"))
    with opened(app, tmp_path, (run, [replace(samples[0], attempts=[broke]), samples[1]])) as page:
        page.get_by_role("link", name="By suite").click()
        expect(page.get_by_role("heading", name="By suite")).to_be_in_viewport()
        page.select_option("[name=suite]", "y")
        expect(matching(page)).to_have_text(["✓"])
        page.get_by_role("link", name="The programs").click()
        page.locator("#toolchain a").click()
        expect(part(page, "Error")).to_have_text("panic")


def test_a_long_grid_has_pages(app, tmp_path, monkeypatch):
    monkeypatch.setattr("coldpass.report.write.SAMPLES_ON_A_PAGE", 4)
    with opened(app, tmp_path, made_up(GRID)) as page:
        expect(matching(page)).to_have_count(5)
        page.click("#later")
        page.reload()
        expect(page.locator("#page")).to_have_text("Tasks 2\N{EN DASH}2 of 2")
        matching(page).first.focus()
        page.keyboard.press("ArrowUp")
        expect(page.get_by_label("one, a-full, sample 0, attempt 1")).to_be_focused()
        page.select_option("[name=outcome]", "wrong")
        expect(matching(page)).to_have_count(2)
        expect(page.locator("#pages")).to_be_hidden()
