"""Runs made of records alone, for tests of the report."""

import json

import msgspec

from coldpass.hashing import hash_bytes
from coldpass.records.base import FORMAT
from coldpass.records.replies import Message, Reply, Request, Usage
from coldpass.records.runs import ArmFacts, Attempt, Cell, Fix, Judgement, Run, Sample, TaskFacts
from coldpass.records.verdicts import Verdict
from coldpass.report.write import write_report

OUTCOMES = {"P": "pass", "W": "wrong", "C": "compile_error", "R": "runtime_error", "N": "no_code", "T": "truncated"}
OUTCOMES |= {"X": "refused", "F": "compile_error"}
ERRORS = {"C": "error: Variable `sum` not found", "F": "error: missing mut", "R": "error: Index 3 is out of bound"}
ERRORS |= {"T": "error: unexpected end of file"}
USAGE = Usage(input=100, output=10)


def cell(name, card="You write it.", **fields):
    arm, _, variant = name.partition("-")
    return Cell(name, arm, variant or None, card, hash_bytes(card.encode()), **fields)


def attempt(letter, task="t", cell=None, index=0, number=1, *, text=None, error=None, ticket=None, **fields):
    """A letter of OUTCOMES; F fails and passes after the fixer. Further fields go to the reply."""
    outcome, error = OUTCOMES[letter], ERRORS.get(letter, "") if error is None else error
    code = f"def f():\n    return {letter!r}  # {index}\n"
    messages = [Message("system", cell.card if cell else "card"), Message("user", ticket or f"The ticket of {task}.")]
    request = Request("test", "model", {}, messages, number, index, 0)
    reply = Reply(
        **{
            "format": FORMAT,
            "key": request.key,
            "request": request,
            "text": f"```\n{code}```" if text is None else text,
            "stop": {"T": "length", "X": "refusal"}.get(letter, "end"),
            "stop_reason": None,
            "model": "model",
            "date": "2026-03-01T10:00:00Z",
            "usage": USAGE,
            "raw_usage": None,
            "cost_usd": 0.1,
        }
        | fields
    )
    judged = {"T": "compile_error", "X": "no_code"}.get(letter, outcome)
    feedback = error or ("" if letter == "P" else "f() returned 1, not 2")
    verdict = Verdict(judged, letter in "PWR", feedback, error)
    candidate = {} if letter in "NX" else {"solution.x": code}
    fix = Fix({"solution.x": "fixed"}, Verdict("pass", True)) if letter == "F" else None
    return Attempt(reply, Judgement(task, cell.name if cell else "a", reply.key, outcome, candidate, verdict, fix))


def made_up(grid, cells=(), change=lambda task, cell, index, number: {}, tiers=None, **fields):
    """`grid` is {cell: {task: "P CP WW"}}: a word for each sample, and a letter for each attempt.

    A task that a cell lacks is left out. `change` gives further arguments of `attempt`.
    """
    tasks = sorted({task for row in grid.values() for task in row})
    given = {found.name: found for found in cells}
    cells = {
        name: msgspec.structs.replace(
            given.get(name) or cell(name), left_out={task: "needs floats" for task in tasks if task not in row}
        )
        for name, row in grid.items()
    }
    samples = [
        Sample(
            task,
            name,
            index,
            [
                attempt(letter, task, cells[name], index, number, **change(task, name, index, number))
                for number, letter in enumerate(word, 1)
            ],
        )
        for task in tasks
        for name in sorted(grid)
        for index, word in enumerate(grid[name].get(task, "").split())
    ]
    defaults = {
        "format": FORMAT,
        "coldpass": "9.8.7",
        "provider": "test",
        "model": "model",
        "settings": {"temperature": 0.7},
        "suite": "suite",
        "heldout": False,
        "seal": "5ea1" * 16,
        "suite_size": len(tasks),
        "tasks": [TaskFacts(task, "q", *(tiers or {}).get(task, ("S", "text"))) for task in tasks],
        "cells": list(cells.values()),
        "arms": {found.arm: ArmFacts(found.arm, "tool 1.2.3", "f1" * 32) for found in cells.values()},
        "n": max((sample.index + 1 for sample in samples), default=1),
        "trial": 0,
        "repair": "error",
        "sandbox": "landlock",
    }
    return Run(**defaults | fields), samples


def report(folder, grid, **arguments):
    """Write the report of a made-up run, and return its summary as plain data."""
    run, samples = made_up(grid, **arguments)
    write_report(run, lambda: iter(samples), folder)
    return json.loads((folder / "summary.json").read_text())


HOSTILE = [
    "</script><script>console.error(1)</script>",
    "<!--<script>",
    '"><img src=x onerror=console.error(1)>',
    "a|b\\|c",
    "=1+1",
    "@SUM(1)",
    "-1+1",
    "[x](y) ![x](y) *a* _b_ `c` ~~d~~ &amp; [bold]e[/bold] {{ 7 * 7 }}",
    "x\n```\n# y\n\n| z |",
    "\x1b[2J\x1b]0;x\x07\x9b31m\r\u202e\x00",
]


def hostile_run(text):
    """A run that holds `text` wherever a user or a model can put some."""
    return made_up(
        {"a-full": {text: "CP WW"}, f"a-{text}": {text: "CC P"}, "a-y": {}, "b": {text: "P P"}},
        cells=[cell("a-full", text), cell(f"a-{text}", without=text)],
        change=lambda *place: (
            {"text": f"reply {text}", "ticket": f"ticket {text}", "model": text}
            | ({"error": f"error: 1 {text}"} if place[2] == 0 and place[1] != "b" else {})
        ),
        tiers={text: (text, text)},
        model=text,
        suite=text,
        settings={text: text},
    )


def large_run():
    """5,000 attempts, each with a reply of its own."""
    names = ["a-full", "a-minimal", "a-none", "b", "c"]
    return made_up(
        {name: {f"task-{number:03}": "P CP WW P CR" for number in range(125)} for name in names},
        cells=[cell("a-full", "A rule of the language. " * 200)],
        change=lambda *place: {"text": f"{place} " + "A line of the reply.\n" * 30},
    )
