"""Measure how well models write a language. The command and these names are the interface; the modules are internal."""

from coldpass.api import judge_reply, load_run
from coldpass.errors import Problem

__version__ = "0.2.0"
__all__ = ["Problem", "judge_reply", "load_run"]
