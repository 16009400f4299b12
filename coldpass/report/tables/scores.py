"""The chapters on the weighted score and on bad inputs."""

from collections.abc import Iterator, Sequence

from coldpass.measures.schema import Rates, Ratio, Safety, Summary
from coldpass.report.tables.table import Figure, Row, Table, count_figure, figure, score_figure
from coldpass.report.text import fraction, times


def scores(summary: Summary) -> Iterator[Table]:
    if not summary.cells:
        return
    cells = list(summary.cells.values())
    categories: set[str] = set()
    for cell in cells:
        categories.update(cell.categories)
    rows = _score_rows("All", cells)
    for category in sorted(categories):
        rows += _score_rows(category, [cell.categories.get(category) for cell in cells])
    yield Table("By category", "Of first attempts, with 95% intervals.", ["Category", "Measure", *summary.cells], rows)
    yield Table(
        "Ratios",
        "One cell's score over another's, on the tasks that both ran. Each 95% interval holds on its own, and is "
        "no verdict.",
        ["Cell", "Over", "Its score", "The other's", "Ratio", "Tasks"],
        [_ratio_row(ratio) for ratio in summary.ratios],
    )


def safety(summary: Summary) -> Iterator[Table]:
    yield Table(
        "Bad inputs",
        "What first attempts made of the inputs that they had to reject. Rejected means on purpose, by a contract or "
        "a guard; any other error is a crash, as is a timeout, a full stack or a lack of memory. Not run means that "
        "the answer did not compile. Wrongly rejected is of the good inputs that were run. A cell whose arm has no "
        "pattern for rejections is not listed.",
        ["Cell", "Rejected", "Crashed", "Accepted", "Not run", "Names a parameter", "Wrongly rejected"],
        [_safety_row(name, cell.safety) for name, cell in summary.cells.items() if cell.safety],
    )
    rows: list[Row] = []
    for name, cell in summary.cells.items():
        for construct, used in cell.constructs.items():
            rows.append([name, construct, figure(used)])
    note = "First attempts whose code holds the construct, whether or not it compiles."
    yield Table("Use of constructs", note, ["Cell", "Construct", "Used"], rows)


def _score_rows(group: str, cells: Sequence[Rates | None]) -> list[Row]:
    score_row: Row = [group, "score"]
    compile_row: Row = [group, "compiles"]
    for rates in cells:
        score_row.append(score_figure(rates.score if rates else None))
        compile_row.append(figure(rates.compiles if rates else None))
    return [score_row, compile_row]


def _ratio_row(ratio: Ratio) -> Row:
    return [
        ratio.cell,
        ratio.other,
        Figure(fraction(ratio.cell_score)),
        Figure(fraction(ratio.other_score)),
        Figure(*times(ratio)),
        count_figure(ratio.tasks),
    ]


def _safety_row(cell: str, inputs: Safety) -> Row:
    return [
        cell,
        figure(inputs.rejected),
        count_figure(inputs.crashed),
        count_figure(inputs.accepted),
        count_figure(inputs.not_run),
        figure(inputs.names_parameter),
        figure(inputs.wrongly_rejected),
    ]
