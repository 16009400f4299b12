import re

import pytest

from coldpass.measures.schema import read_summary
from coldpass.records.replies import Usage
from coldpass.report.findings import findings
from coldpass.report.warnings import warnings
from made_up import report


def passing(count, total=40):
    return {f"t{number:02}": "P" if number < count else "C" for number in range(total)}


def said(folder, topic):
    return [" ".join(finding) for finding in findings(read_summary(folder))[topic]]


@pytest.mark.parametrize(
    ("passed", "claim"),
    [
        (5, "new-full is worse than old on tasks like these."),
        (40, "new-full is better than old on tasks like these."),
        (18, "new-full is worse than old on tasks like these."),
        (27, "new-full is not shown to be better or worse than old."),
        (28, "new-full is not shown to be better or worse than old."),
    ],
)
def test_the_headline_says_which_claim_holds_or_what_would_settle_it(tmp_path, passed, claim):
    report(tmp_path, {"old": passing(28), "new-full": passing(passed)}, repair="off")
    [sentence] = said(tmp_path, "Headline")
    assert sentence.startswith(claim)
    assert ("the data rule out a gain of more than" in sentence) == ("not shown" in claim)
    assert bool(re.search(r"takes n=\d+ \([\d,]+ more samples, about \$", sentence)) == ("not shown" in claim)
    assert not re.search(r"\b(equal|tie|no difference)\b", (tmp_path / "report.md").read_text())


def test_a_gain_on_one_task_is_claimed_for_these_tasks_alone(tmp_path):
    rest = {f"t{number}": "P " * 10 for number in range(9)}
    report(tmp_path, {"a-none": rest | {"z": "W " * 10}, "a-full": rest | {"z": "P " * 10}}, repair="off")
    [sentence] = said(tmp_path, "Headline")
    assert sentence.startswith("a-full is better than a-none on these tasks, but not shown on tasks like these.")
    assert "n=" not in sentence and "on tasks like these takes" in sentence


def test_a_language_is_represented_by_its_full_card_not_by_its_best(tmp_path):
    report(tmp_path, {"new-none": passing(40), "new-full": passing(5), "old": passing(28)}, repair="off")
    assert said(tmp_path, "Languages")[0].startswith(
        "new-full is worse than old on tasks like these. pass@1 is 12.5% against 70.0%"
    )


def test_the_card_is_set_against_its_tokens(tmp_path):
    prompts = {"new-none": 100, "new-minimal": 250, "new-full": 900}
    grid = {"new-none": passing(4), "new-minimal": passing(30), "new-full": passing(31)}
    report(tmp_path, grid, repair="off", change=lambda task, cell, *_: {"usage": Usage(prompts[cell], 1)})
    [full] = said(tmp_path, "Headline")
    minimal, both = said(tmp_path, "Card")
    assert minimal.startswith("new-minimal is better than new-none on") and "+65.0 points" in minimal
    assert "800 more tokens" in full
    assert (
        both.startswith("new-full is not shown to be better or worse than new-minimal.") and "650 more tokens" in both
    )


def test_the_error_to_mend_is_the_one_that_stays(tmp_path):
    report(tmp_path, {"new-full": {"t": "CP CW CW CW RR RW WW WW WW"}})
    [sentence] = said(tmp_path, "Errors")
    assert "“error: Index N is out of bound”. It stopped 2 of 9" in sentence and "Another 1 traded it" in sentence


def test_saturation_takes_more_than_one_sample_of_a_task(tmp_path):
    report(tmp_path, {"a": {"easy": "P", "hard": "WW"}})
    assert "Tasks" not in findings(read_summary(tmp_path))
    report(tmp_path, {"a": {"easy": "P", "hard": "WW", "t": "P"}, "b": {"easy": "P", "hard": "WW", "t": "WW"}})
    assert said(tmp_path, "Tasks") == ["2 of 3 tasks no longer discriminate. Always passed: easy. Never passed: hard."]


def test_a_clean_run_has_no_warning(tmp_path):
    report(tmp_path, {"a": {"t": "P WP"}})
    assert list(warnings(read_summary(tmp_path))) == []


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        ({"sandbox": "off"}, "without a sandbox"),
        ({"suite_size": 9}, "only part of the suite suite: 1 of 9 tasks"),
        ({"repair": "blind"}, "did not see the error"),
        ({"change": lambda *place: {"model": f"m{place[-1]}"}}, "mixes answering models: m1 (2 replies) and m2"),
        ({"change": lambda *_: {"stop": "length"}}, "3 of 3 replies were cut off"),
        ({"change": lambda *_: {"stop": "refusal"}}, "3 of 3 replies were refused"),
        ({"change": lambda *_: {"text": "x"}}, "All 2 samples are the same text"),
        ({"change": lambda *_: {"usage": Usage()}}, "without a token count"),
    ],
)
def test_warnings(tmp_path, arguments, warning):
    report(tmp_path, {"a": {"t": "P WP"}}, **arguments)
    [found] = warnings(read_summary(tmp_path))
    assert warning in found
    assert all(warning in (tmp_path / name).read_text() for name in ("report.md", "report.html"))


def test_the_date_comes_from_the_replies(tmp_path):
    report(tmp_path, {"a": {"t": "WP"}}, change=lambda *place: {"date": f"2025-01-0{place[-1]}T00:00:00Z"})
    assert "2025-01-01 to 2025-01-02" in (tmp_path / "report.html").read_text()
