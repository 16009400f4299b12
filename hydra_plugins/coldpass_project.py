"""Hydra imports this while it composes conf/, also under `dvc exp run`."""

from coldpass.runs.compose import register

register()
