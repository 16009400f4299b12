"""`plan`."""

from typing import TYPE_CHECKING

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import inert, say
from coldpass.cli.run import Overrides
from coldpass.errors import Problem

if TYPE_CHECKING:
    from coldpass.models.price import Prices
    from coldpass.replies.plan import CellPlan, Plan

HEADINGS = ["Cell", "Stored", "Needed", "+Repairs", "Input", "Card", "Output", "Cost"]


def plan(overrides: Overrides = None, as_json: AsJson = False) -> None:
    """Estimate the calls, tokens and cost of a run with these overrides, and what it can show. Calls nothing."""
    from dataclasses import asdict

    from coldpass.audit.resample import configure
    from coldpass.models.price import prices_of
    from coldpass.project.layout import Project
    from coldpass.replies.adopt import AdoptingStudy
    from coldpass.replies.plan import make_plan
    from coldpass.report.tables.plan import describe_outlook

    project = Project.find()
    config, _ = configure(project, overrides or [])
    study = AdoptingStudy(project, config)
    prices = None
    unpriced = ""
    if config.model.runs_program and config.model.has_prices:
        unpriced = "An agent's cost cannot be foreseen. Each attempt reserves model.max_usd of budget_usd."
    elif config.model.runs_program:
        unpriced = "A command reports no cost, so budget_usd cannot cap it."
    else:
        try:
            prices = prices_of(config.model)
        except Problem as problem:
            unpriced = str(problem)
    estimate = make_plan(study, prices)
    unknown = dict.fromkeys(("usd", "worst_usd")) if unpriced else {}
    cells = {name: asdict(row) | unknown for name, row in estimate.cells.items()}
    emit(as_json, estimate=True, cells=cells, total=asdict(estimate.total) | unknown, outlook=estimate.outlook)

    model = study.request([], 1, 0, 0).model
    say(f"Estimate for {model} on {'+'.join(config.suites)}, n={config.n}. No call was made.", "")
    _print_table(estimate, priced=not unpriced)
    say("", _assumptions(estimate))
    if unpriced:
        say("", unpriced)
    elif prices and not prices.free:
        say("", _against_cap(estimate, prices, config.budget_usd))
    if estimate.outlook:
        say("", *describe_outlook(estimate.outlook))


def _print_table(estimate: "Plan", *, priced: bool) -> None:
    rows = [HEADINGS]
    for name, cell in (*estimate.cells.items(), ("total", estimate.total)):
        rows.append(_row(name, cell, priced=priced))
    name_width, *widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        print(name.ljust(name_width), *map(str.rjust, figures, widths), sep="  ")


def _row(name: str, cell: "CellPlan", *, priced: bool) -> list[str]:
    from coldpass.replies.budget import dollars

    return [
        inert(name),
        f"{cell.stored:,}",
        f"{cell.needed:,}",
        f"0-{cell.possible:,}" if cell.possible else "0",
        f"{cell.input:,.0f}",
        f"{cell.card / cell.input:.0%}" if cell.input else "-",
        f"{cell.output:,.0f}",
        dollars(cell.usd) if priced or not cell.input else "unknown",
    ]


def _assumptions(estimate: "Plan") -> str:
    from coldpass.replies.plan import BYTES_PER_TOKEN, FAILING

    basis = "the mean of those stored" if estimate.measured else "a guess; thinking can take many times that"
    return (
        "Stored and Needed count calls; +Repairs are those of samples not yet judged. Card is the card's share of "
        f"the input. The estimate assumes {BYTES_PER_TOKEN} bytes a token, no discount for the cache, that "
        f"{FAILING:.0%} of those samples fail, and {estimate.reply_tokens:,} tokens a reply ({basis})."
    )


def _against_cap(estimate: "Plan", prices: "Prices", budget_usd: float | None) -> str:
    from coldpass.replies.budget import DEFAULT_USD, dollars

    cap = DEFAULT_USD if budget_usd is None else budget_usd
    text = (
        f"Priced at {prices.origin}. With every repair made and every reply at model.max_tokens, the worst case "
        f"is about {dollars(estimate.total.worst_usd)}. The cap is {dollars(cap)}"
    )
    if estimate.spent_usd:
        text += f", of which this run has used {dollars(estimate.spent_usd)}"
    if estimate.spent_usd + estimate.total.usd > cap:
        return f"{text}: the run would probably stop at it. Raise budget_usd."
    return f"{text}."
