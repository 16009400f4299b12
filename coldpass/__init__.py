"""Measure how well models write a language. The modules of this package are internal; the command is the interface."""

__version__ = "0.1.0"
