"""Verify the seal, the cards and the toolchains, and write what the later stages depend on."""

from coldpass.stage import run

run("preflight")
