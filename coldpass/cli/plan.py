"""`plan`."""

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import inert
from coldpass.cli.run import Overrides
from coldpass.errors import Problem

HEADINGS = ("Cell", "Stored", "Needed", "+Repairs", "Input", "Card", "Output", "Cost")


def plan(overrides: Overrides = None, as_json: AsJson = False) -> None:
    """Estimate the calls, tokens and cost of a run with these overrides. Calls nothing."""
    from dataclasses import asdict

    from coldpass.audit.resample import configure
    from coldpass.measures.stats import planned_difference
    from coldpass.models.price import prices_of
    from coldpass.project.layout import Project
    from coldpass.replies.adopt import AdoptingStudy
    from coldpass.replies.budget import DEFAULT_USD, dollars
    from coldpass.replies.plan import BYTES_PER_TOKEN, FAILING, make_plan

    project = Project.find()
    config, _ = configure(project, overrides or [])
    study, prices, unpriced = AdoptingStudy(project, config), None, ""
    if config.model.runs_program:
        unpriced = "A command reports no cost, so budget_usd cannot cap it."
    else:
        try:
            prices = prices_of(config.model)
        except Problem as problem:
            unpriced = str(problem)
    estimate = make_plan(study, prices)
    unknown = dict.fromkeys(("usd", "worst_usd")) if unpriced else {}
    cells = {name: asdict(row) | unknown for name, row in estimate.cells.items()}
    emit(as_json, estimate=True, cells=cells, total=asdict(estimate.total) | unknown)

    rows = [
        (
            inert(name),
            f"{row.stored:,}",
            f"{row.needed:,}",
            f"0-{row.possible:,}" if row.possible else "0",
            f"{row.input:,.0f}",
            f"{row.card / row.input:.0%}" if row.input else "-",
            f"{row.output:,.0f}",
            "unknown" if unpriced and row.input else dollars(row.usd),
        )
        for name, row in (*estimate.cells.items(), ("total", estimate.total))
    ]
    model = study.request([], 1, 0, 0).model
    print(inert(f"Estimate for {model} on {'+'.join(config.suites)}, n={config.n}. No call was made.\n"))
    widths = [max(map(len, column)) for column in zip(HEADINGS, *rows, strict=True)]
    for name, *figures in (HEADINGS, *rows):
        print(name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sep="  ")

    basis = "the mean of those stored" if estimate.measured else "a guess; thinking can take many times that"
    print(
        "\nStored and Needed count calls; +Repairs are those of samples not yet judged. Card is the card's share of "
        f"the input. The estimate assumes {BYTES_PER_TOKEN} bytes a token, no discount for the cache, that "
        f"{FAILING:.0%} of those samples fail, and {estimate.reply_tokens:,} tokens a reply ({basis})."
    )
    if unpriced:
        print(f"\n{inert(unpriced)}")
    elif prices and not prices.free:
        cap = DEFAULT_USD if config.budget_usd is None else config.budget_usd
        spent = estimate.spent_usd
        print(
            f"\nPriced at {prices.origin}. With every repair made and every reply at model.max_tokens, the worst case "
            f"is about {dollars(estimate.total.worst_usd)}. The cap is {dollars(cap)}"
            + (f", of which this run has used {dollars(spent)}" if spent else "")
            + (": the run would probably stop at it. Raise budget_usd." if spent + estimate.total.usd > cap else ".")
        )
    print(f"\n{planned_difference(len(study.tasks), config.n)}")
