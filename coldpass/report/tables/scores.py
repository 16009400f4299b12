"""The chapters on the weighted score and on bad inputs."""

from collections.abc import Iterator

from coldpass.measures.schema import Summary
from coldpass.report.tables.table import Figure, Table, figure, score_figure
from coldpass.report.text import fraction, number, times


def scores(summary: Summary) -> Iterator[Table]:
    cells = summary.cells
    groups = sorted({name for cell in cells.values() for name in cell.categories})
    rows: list[list[str | Figure]] = []
    for group in [None, *groups] if cells else ():
        found = [cell if group is None else cell.categories.get(group) for cell in cells.values()]
        rows.append([group or "All", "score", *(score_figure(one.score if one else None) for one in found)])
        rows.append([group or "All", "compiles", *(figure(one.compiles if one else None) for one in found)])
    yield Table("By category", "Of first attempts, with 95% intervals.", ["Category", "Measure", *cells], rows)
    yield Table(
        "Ratios",
        "One cell's score over another's, on the tasks that both ran. Where the interval holds 1, the scores are not "
        "shown to differ.",
        ["Cell", "Over", "Its score", "The other's", "Ratio", "Tasks"],
        [
            [
                *(one.cell, one.other, Figure(fraction(one.cell_score)), Figure(fraction(one.other_score))),
                *(Figure(*times(one)), Figure(number(one.tasks))),
            ]
            for one in summary.ratios
        ],
    )


def safety(summary: Summary) -> Iterator[Table]:
    yield Table(
        "Bad inputs",
        "What first attempts made of the inputs that they had to reject. Rejected means on purpose, by a contract or "
        "a guard; any other error is a crash, as is a timeout, a full stack or a lack of memory. Not run means that "
        "the answer did not compile. Wrongly rejected is of the good inputs that were run. A cell whose arm has no "
        "pattern for rejections is not listed.",
        ["Cell", "Rejected", "Crashed", "Accepted", "Not run", "Names a parameter", "Wrongly rejected"],
        [
            [
                name,
                figure(one.rejected),
                *(Figure(number(count)) for count in (one.crashed, one.accepted, one.not_run)),
                *(figure(one.names_parameter), figure(one.wrongly_rejected)),
            ]
            for name, cell in summary.cells.items()
            if (one := cell.safety)
        ],
    )
    yield Table(
        "Use of constructs",
        "First attempts whose code holds the construct, whether or not it compiles.",
        ["Cell", "Construct", "Used"],
        [[name, use, figure(used)] for name, cell in summary.cells.items() for use, used in cell.constructs.items()],
    )
