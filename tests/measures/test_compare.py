"""What moved between two made-up runs, and how that is worded."""

import pytest
from markdown_it import MarkdownIt

from coldpass.measures.compare.moved import moved
from coldpass.measures.samples import Measured, score_run
from coldpass.records.runs import Deterministic, TaskFacts
from coldpass.records.verdicts import Verdict
from coldpass.report.comment import pull_request_comment
from coldpass.report.movements import advice, headline, movements
from made_up import HOSTILE, made_up


def run(grid, *, replies="", feedback="", error=None, **fields):
    """Runs with equal `replies` share their first replies. Those with equal `feedback` share their repairs too."""

    def change(task, cell, index, number):
        if number == 1:
            return {"text": f"{replies} {task} {index}", "error": error}
        return {"text": f"{replies} {feedback} {task} {index}", "ticket": f"Fix it. {feedback}"}

    if all(len(word) == 1 for tasks in grid.values() for words in tasks.values() for word in words.split()):
        fields.setdefault("repair", "off")
    facts, samples = made_up(grid, **{"change": change} | fields)
    return Measured("run", facts, score_run(facts, samples))


def cell(*words):
    return {"a": {f"t{number:03}": word for number, word in enumerate(words)}}


def verdicts(difference):
    return difference.verdict, difference.on_these_tasks


def test_one_broken_answer_is_worse_for_certain():
    comparison = moved(run(cell(*["P P"] * 20)), run(cell("C P", *["P P"] * 19)))
    [movement] = comparison.cells
    assert (movement.fixed, movement.broken, comparison.regression) == (0, 1, True)
    assert verdicts(movement.first_attempts) == ("not_shown", "worse")
    assert movement.first_attempts.these_low is None
    assert headline(comparison) == "Worse on these tasks: 1 stored answer broke in a, and none was fixed."
    assert "  broken: t000, sample 0, now compile_error: error: Variable `sum` not found" in movements(comparison)


def test_only_fixed_answers_are_better_and_no_regression():
    comparison = moved(run(cell("C P", "P P")), run(cell("P P", "P P")))
    assert (verdicts(comparison.cells[0].first_attempts), comparison.regression) == (("not_shown", "better"), False)


def test_with_both_the_headline_gives_the_two_counts():
    comparison = moved(run(cell("C C", "P P")), run(cell("P P", "P W")))
    [movement] = comparison.cells
    assert (movement.fixed, movement.broken, comparison.regression) == (2, 1, True)
    assert verdicts(movement.first_attempts) == ("not_shown", "not_shown")
    assert headline(comparison) == "Of the stored answers in a, 1 broke and 2 were fixed."


def test_a_run_against_itself_has_nothing_to_settle():
    same = run(cell("P CP", "WW P"))
    comparison = moved(same, same)
    assert [difference.way_forward for difference in comparison.cells[0].differences] == [None, None]
    assert (comparison.regression, advice(comparison)) == (False, "")
    assert headline(comparison).startswith("No first attempt broke and none was fixed")


def test_other_replies_are_estimated_and_not_counted():
    comparison = moved(run(cell("P P", "P W")), run(cell("W P", "P W"), replies="new"))
    [movement] = comparison.cells
    assert (movement.fixed, movement.broken, movement.broken_answers) == (None, None, [])
    assert not comparison.regression
    assert headline(comparison).startswith("a is not shown to be better or worse: on 2 tasks, pass@1 went from 75.0%")


def test_the_way_forward_prices_only_the_samples_that_are_lacking():
    comparison = moved(run(cell(*["P W"] * 10)), run(cell(*["P W W W"] * 5, *["P P P W"] * 5), replies="new"))
    way = comparison.cells[0].first_attempts.way_forward
    assert way.target == 0.05
    assert way.more_samples.new_samples == 10 * (2 * way.more_samples.n - 2 - 4)
    assert way.more_tasks.new_samples == (way.more_tasks.tasks - 10) * (2 + 4)
    assert way.more_tasks.cost_usd == pytest.approx(0.1 * way.more_tasks.new_samples)
    assert f"takes n={way.more_samples.n}" in advice(comparison)


def test_an_answer_that_broke_is_a_regression_also_where_one_run_has_more_samples():
    comparison = moved(run(cell("P P", "P W")), run(cell("C P P", "P W P")))
    [movement] = comparison.cells
    assert (movement.broken, len(movement.broken_answers), comparison.regression) == (None, 1, True)
    assert headline(comparison).startswith("1 stored answer broke in a")


@pytest.mark.parametrize(("temperature", "verdict"), [(0.7, "better"), (0.0, "not_shown")])
def test_ten_samples_at_temperature_zero_count_as_one(temperature, verdict):
    settings = {"temperature": temperature}
    old = run(cell("W " * 10, "P " * 10), settings=settings)
    new = run(cell("P " * 10, "P " * 10), settings=settings, replies="new")
    comparison = moved(old, new)
    assert verdicts(comparison.cells[0].first_attempts) == ("not_shown", verdict)
    assert ("More samples would add nothing" in advice(comparison)) == (temperature == 0)


@pytest.mark.parametrize(("lost", "verdict"), [(0, "better"), (1, "not_shown")])
def test_samples_of_one_text_count_as_one_where_tasks_move_both_ways(lost, verdict):
    old = run(cell(*["W " * 10] * 3, *["P " * 10] * lost), change=lambda *_: {"text": "old"})
    new = run(cell(*["P " * 10] * 3, *["W " * 10] * lost), change=lambda *_: {"text": "new"})
    assert moved(old, new).cells[0].first_attempts.on_these_tasks == verdict


def test_repairs_are_compared_sample_by_sample_in_all_and_by_class():
    old = run(cell("CC CC CC CC CC", "CC CC CC CC CC", "RR RP P P P"))
    new = run(cell("CP CP CP CP CP", "CP CP CP CP CP", "RP RR P P P"), feedback="clearer")
    comparison = moved(old, new)
    [movement] = comparison.cells
    first, second, healed = movement.differences
    assert (healed.measure, healed.primary, healed.cell_rate.passed, healed.cell_rate.total) == ("healed", True, 11, 12)
    assert verdicts(healed) == verdicts(second) == ("not_shown", "better")
    assert (first.on_these_tasks, second.comparisons) == ("not_shown", 1)
    classes = {name: (found.on_these_tasks, found.comparisons) for name, found in movement.error_classes.items()}
    assert classes == {
        "error: Variable `…` not found": ("better", 2),
        "error: Index N is out of bound": ("not_shown", 2),
    }
    assert headline(comparison).startswith("Repairs in a are better on these tasks, but not shown on tasks like these")


def test_the_error_is_set_against_a_blind_repair_and_never_fails_the_gate():
    told = run(cell(*["CP P"] * 12))
    blind = run(cell(*["CC P"] * 12), repair="blind", feedback="none")
    comparison = moved(told, blind)
    assert [difference.measure for difference in comparison.cells[0].differences] == ["pass_at_1", "healed"]
    assert (verdicts(comparison.cells[0].differences[1]), comparison.regression) == (("worse", "worse"), False)


def test_the_primary_comparison_is_the_cell_that_got_other_replies():
    old = run({"a": cell(*["P"] * 30)["a"], "b": cell(*["P"] * 30)["a"], "c": cell(*["P"] * 30)["a"]})
    grid = {"a": cell(*["P"] * 30)["a"], "b": cell(*["P"] * 30)["a"], "c": cell(*["W"] * 30)["a"]}
    new = run(grid, change=lambda task, name, index, _: {"text": f" {task} {index}" if name == "a" else "new"})
    comparison = moved(old, new)
    assert [movement.first_attempts.primary for movement in comparison.cells] == [False, True, False]
    assert comparison.regression
    assert headline(comparison).endswith("pass@1 is worse on these tasks in c.")


def test_a_deterministic_task_that_breaks_is_a_regression():
    def checked(outcome):
        task = TaskFacts("boots", "question", "S", "set-up")
        return run(cell("P"), deterministic=[Deterministic(task, "a", Verdict(outcome, True))])

    broke = moved(checked("pass"), checked("wrong"))
    assert (broke.regression, headline(broke)) == (True, "Deterministic tasks that broke: boots.")
    assert not moved(checked("wrong"), checked("pass")).regression


def rendered(comment):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(comment)


@pytest.mark.parametrize("text", [*HOSTILE, "@someone #12 ````"])
def test_the_comment_keeps_foreign_text_as_text(text):
    def comment(name):
        old = run({name: {name: "P CC CC"}}, error=f"error: {name}")
        new = run({name: {name: "CC P CP"}}, error=f"error: {name}", feedback="new")
        return pull_request_comment(moved(old, new), [name], heldout=False)

    def structure(tokens):
        return [[token.type, *(child.type for child in token.children or [])] for token in tokens]

    tokens = rendered(comment(text))
    assert structure(tokens) == structure(rendered(comment("plain")))
    prose = "".join(token.content for token in tokens if token.type == "inline")
    assert "@someone" not in prose and "#12" not in prose and "Repairs by error" in prose and "pass@1" in prose


def test_the_comment_leads_with_the_verdict_and_fits_githubs_limit():
    old = run(cell(*["P C"] * 500))
    comparison = moved(old, run(cell(*["C P"] * 500), error="\x1b\N{GRINNING FACE}" * 5000))
    comment = pull_request_comment(comparison, ["x" * 100_000] * 100, heldout=False)
    assert comment.startswith("**Of the stored answers in a, 500 broke and 500 were fixed.**")
    assert comment.index("### Broken") < comment.index("t000") < comment.index("### Fixed")
    assert len(comment.encode()) < 65_536 and "Left out here: 4" in comment


def test_the_comment_on_a_held_out_suite_quotes_no_error():
    old = run(cell("P CC"), error="error: f(secret)")
    comparison = moved(old, run(cell("CC CP"), error="error: f(secret)", feedback="new"))
    assert pull_request_comment(comparison, [], heldout=False).count("secret") == 2
    assert "secret" not in pull_request_comment(comparison, [], heldout=True)
