"""Replies that passed in `the-crypt-keeper/can-ai-code` (MIT), each with the code that it took from them."""

import ast
import builtins
import gzip
import json
import os
from pathlib import Path

import pytest

from coldpass.judge.extract import extract
from judges import arm_named, native_task


def function_in(code, name):
    found = [node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef) and node.name == name]
    return ast.dump(found[-1]) if found else None


def undefined_names(code):
    used, bound = set(), set(dir(builtins))
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.alias):
            bound.add((node.asname or node.name).partition(".")[0])
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler):
            bound.add(node.name)
    return used - bound


def compare(candidate, row):
    try:
        function = function_in(candidate, row["function"])
    except SyntaxError:
        return "lost"
    if function is None or undefined_names(candidate) - undefined_names(row["code"]):
        return "lost"
    return "same" if function == function_in(row["code"], row["function"]) else "another version"


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_the_answer_is_found_in_real_replies():
    if not (folder := os.environ.get("REPLIES_DATA")):
        pytest.skip("set REPLIES_DATA to a folder with can-ai-code.jsonl.gz")
    with gzip.open(Path(folder, "can-ai-code.jsonl.gz")) as file:
        rows = [json.loads(line) for line in file]
    arm = arm_named("python")
    results = {"same": [], "another version": [], "lost": []}
    for row in rows:
        task = native_task("solution.py", defines=[row["function"]])
        candidate = extract(row["reply"], task, arm).get("solution.py", "")
        results[compare(candidate, row)].append(row["reply"])
    print({result: len(replies) for result, replies in results.items()})
    assert results["lost"] == []
    assert len(results["same"]) >= 0.997 * len(rows) > 0
