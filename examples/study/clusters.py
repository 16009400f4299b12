"""The study's comparisons of pass@1 with contexts as the clusters: a paired t interval over the groups of tasks."""

import csv
import json
import statistics
from pathlib import Path

from contexts import groups_of
from scipy import stats

PUBLISHED = Path(__file__).parents[2] / "runs/published"
SURVEY = "study-survey"
PAIRS = [("koto-full", "koto-none"), ("vera-full", "vera-none"), ("koto-full", "python"), ("vera-full", "python")]


def group_rates(run: str, cell: str) -> list[float]:
    with (PUBLISHED / run / "attempts.csv").open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["cell"] == cell and row["attempt"] == "1"]
    passed = {row["task"]: int(row["passed"]) for row in rows}
    return [statistics.mean(passed[task] for task in group) for group in groups_of(passed)]


def interval(first: list[float], second: list[float], comparisons: int = 1) -> str:
    """Of the first minus the second, in points."""
    differences = [100 * (one - other) for one, other in zip(first, second, strict=True)]
    if not statistics.stdev(differences):
        return "no group differs" if not differences[0] else "all groups differ alike"
    quantile = stats.t.ppf(1 - 0.025 / comparisons, len(differences) - 1)
    margin = quantile * stats.sem(differences)
    mean = statistics.mean(differences)
    return f"{mean - margin:+.1f} to {mean + margin:+.1f}".replace("-", "\N{MINUS SIGN}")


def main() -> None:
    after = group_rates("study-card-after", "vera-full")
    before = group_rates("study-card-before", "vera-full")
    print(f"the rate with the first card: {interval(before, [0] * len(before)).replace('+', '')}")
    print(f"the revised card against the first: {interval(after, before)}")
    differences = json.loads((PUBLISHED / SURVEY / "summary.json").read_text())["differences"]
    for cell, other in PAIRS:
        [comparisons] = [
            difference["comparisons"]
            for difference in differences
            if difference["measure"] == "pass_at_1" and {difference["cell"], difference["other"]} == {cell, other}
        ]
        print(f"{cell} against {other}: {interval(group_rates(SURVEY, cell), group_rates(SURVEY, other), comparisons)}")


if __name__ == "__main__":
    main()
