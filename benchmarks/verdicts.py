"""How often each verdict gives a finding, in seeded simulated studies. Prints the table of docs/method.md.

Exits non-zero if a verdict finds something in more than 6% of the studies in which it should find nothing.
"""

import sys
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import expit, logit

from coldpass.measures import inference
from coldpass.measures.inference import Evidence, Passes
from coldpass.measures.stats import Interval

STUDIES = 4000
MOST_FALSE = 0.06
GAIN = 0.05

Random = np.random.RandomState  # Unlike Generator, it gives the same numbers in every NumPy.
Rates = NDArray[np.float64]
"""The true pass rates, with a row for each study and a column for each task."""
Truth = Callable[[Random, int], tuple[Rates, Rates]]
"""Draws the old and the new rates of so many tasks."""


def spread(random: Random, tasks: int) -> Rates:
    return random.random_sample((STUDIES, tasks))


def unchanged(random: Random, tasks: int) -> tuple[Rates, Rates]:
    rates = spread(random, tasks)
    return rates, rates


def near_zero(random: Random, tasks: int) -> tuple[Rates, Rates]:
    rates = random.beta(1, 30, (STUDIES, tasks))
    return rates, rates


def near_one(random: Random, tasks: int) -> tuple[Rates, Rates]:
    rates = random.beta(30, 1, (STUDIES, tasks))
    return rates, rates


def reshuffled(random: Random, tasks: int) -> tuple[Rates, Rates]:
    return spread(random, tasks), spread(random, tasks)


def reshuffled_ends(random: Random, tasks: int) -> tuple[Rates, Rates]:
    return spread(random, tasks).round(), spread(random, tasks).round()


def even_gain(random: Random, tasks: int) -> tuple[Rates, Rates]:
    grid = np.linspace(0, 1, 10_001)[1:-1]
    shift = brentq(lambda step: expit(logit(grid) + step).mean() - 0.5 - GAIN, 0, 2)
    rates = spread(random, tasks)
    return rates, expit(logit(rates) + shift)


def few_flip(random: Random, tasks: int) -> tuple[Rates, Rates]:
    old = spread(random, tasks)
    new = old.copy()
    flipped = round(tasks * GAIN)
    old[:, :flipped] = 0
    new[:, :flipped] = 1
    return old, new


def large_gain(random: Random, tasks: int) -> tuple[Rates, Rates]:
    return np.full((STUDIES, tasks), 0.5), np.full((STUDIES, tasks), 0.7)


class Setting(NamedTuple):
    name: str
    truth: Truth
    tasks: int
    n: int
    new_n: int | None = None
    """The second run's, where that differs."""
    sections: int = 1
    """So many cells are set against one, and a finding in any of them counts."""
    copies: bool = False
    """All samples of a task repeat one draw."""
    repairs: bool = False
    """The rates are those of healing the failures of shared first replies."""

    @property
    def size(self) -> str:
        samples = f"{self.n} and {self.new_n}" if self.new_n else str(self.n)
        return f"{self.tasks} \N{MULTIPLICATION SIGN} {samples}"


NOTHING_CHANGED = [
    Setting("Nothing changed", unchanged, 58, 3),
    Setting("Nothing changed", unchanged, 58, 20),
    Setting("Nothing changed", unchanged, 58, 1),
    Setting("Nothing changed", unchanged, 10, 1),
    Setting("Nothing changed", unchanged, 10, 20),
    Setting("Nothing changed", unchanged, 58, 2, new_n=20),
    Setting("Nothing changed, rates near 0", near_zero, 58, 3),
    Setting("Nothing changed, rates near 0", near_zero, 58, 2, new_n=20),
    Setting("Nothing changed, rates near 1", near_one, 58, 20),
    Setting("Nothing changed, samples repeat one draw", unchanged, 58, 10, copies=True),
    Setting("Nothing changed, in any of 8 sections", unchanged, 58, 3, sections=8),
    Setting("Nothing changed, repairs", unchanged, 58, 3, repairs=True),
]
MEAN_UNCHANGED = [
    Setting("Tasks gain and lose, the mean does not", reshuffled, 58, 20),
    Setting("Tasks gain and lose, the mean does not", reshuffled, 10, 3),
    Setting("The same, with rates of 0 or 1", reshuffled_ends, 16, 10),
]
"""Each drawn corpus does differ here, so only `verdict` has nothing to find."""
GAINS = [
    Setting("5 points, even on the logit scale", even_gain, 58, 3),
    Setting("5 points, even on the logit scale", even_gain, 58, 20),
    Setting("5 points, even on the logit scale", even_gain, 358, 5),
    Setting("One task in twenty, from never to always", few_flip, 58, 20),
    Setting("One task in twenty, from never to always", few_flip, 358, 5),
]
LARGE_GAINS = [
    Setting("From 50% to 70%", large_gain, 58, 3),
    Setting("Repairs heal 70% in place of 50%", large_gain, 58, 3, repairs=True),
]


class Findings(NamedTuple):
    """The share of studies with a finding."""

    verdict: float
    on_these_tasks: float


def simulate(setting: Setting) -> Findings:
    random = Random(0)
    old, new = setting.truth(random, setting.tasks)
    draw = repair_studies if setting.repairs else studies
    verdicts = 0
    on_these_tasks = 0
    for study in draw(random, setting, old, new):
        if any(finds(inference.on_similar_tasks(evidence, len(study))) for evidence in study):
            verdicts += 1
        if any(finds(inference.on_these_tasks(evidence, len(study))) for evidence in study):
            on_these_tasks += 1
    return Findings(verdicts / STUDIES, on_these_tasks / STUDIES)


def finds(interval: Interval) -> bool:
    return inference.direction(interval) != "not_shown"


def studies(random: Random, setting: Setting, old: Rates, new: Rates) -> Iterator[list[Evidence]]:
    def passes(rates: Rates, n: int) -> NDArray[np.int64]:
        return n * random.binomial(1, rates) if setting.copies else random.binomial(n, rates)

    new_n = setting.new_n or setting.n
    old_passes = passes(old, setting.n)
    sections = [passes(new, new_n) for _ in range(setting.sections)]
    for study in range(STUDIES):
        before = Passes(old_passes[study], setting.n)
        after = [Passes(section[study], new_n) for section in sections]
        yield [inference.independent_samples(cell, before, copies=setting.copies) for cell in after]


def repair_studies(random: Random, setting: Setting, old: Rates, new: Rates) -> Iterator[list[Evidence]]:
    """About half of the first replies fail, and each run repairs each failure once."""
    failures = random.binomial(setting.n, spread(random, setting.tasks))
    healed_before = random.binomial(failures, old)
    gained = random.binomial(failures - healed_before, new)
    lost = random.binomial(healed_before, 1 - new)
    for study in range(STUDIES):
        failed = failures[study] > 0
        yield [inference.paired_samples(gained[study, failed], lost[study, failed], failures[study, failed])]


def main() -> None:
    print("| The truth | Tasks \N{MULTIPLICATION SIGN} samples | `verdict` | `on_these_tasks` |")
    print("| --- | --- | --: | --: |")
    false = []
    for setting in (*NOTHING_CHANGED, *MEAN_UNCHANGED, *GAINS, *LARGE_GAINS):
        findings = simulate(setting)
        these = f"{findings.on_these_tasks * 100:.1f}"
        if setting in NOTHING_CHANGED:
            false += findings
        if setting in MEAN_UNCHANGED:
            false.append(findings.verdict)
            these = ""
        print(f"| {setting.name} | {setting.size} | {findings.verdict * 100:.1f} | {these} |", flush=True)
    if max(false) > MOST_FALSE:
        sys.exit(f"A verdict gives false findings in {max(false):.1%} of studies.")


if __name__ == "__main__":
    main()
