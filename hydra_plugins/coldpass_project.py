"""Hydra imports this while it composes conf/, also under `dvc exp run`."""

from coldpass.project.compose import register

register()
