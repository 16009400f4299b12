"""Judge the first attempts, and what the fixers make of the failed ones."""

from coldpass.stage import run

run("judge")
