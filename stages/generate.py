"""Get a first reply for every sample."""

from coldpass.stage import run

run("generate")
