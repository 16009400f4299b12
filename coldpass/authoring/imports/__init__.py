"""Suites made from other benchmarks' files."""
