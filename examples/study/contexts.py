"""Carry the prompts of `coldpass prompts` to chat contexts as text files, and their replies back for `model=file`.

A context gets the prompts of one cell, with the system prompt that they share written once.
"""

import argparse
import json
import math
import random
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Line = dict[str, Any]
SIZE = 25
MARK = re.compile(r"(?m)^@@@@ REPLY (\d+)[ \t]*\n")


def read_lines(path: Path) -> list[Line]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def as_text(lines: list[Line]) -> str:
    parts = []
    for message in lines[0]["messages"]:
        if message["role"] == "system":
            parts.append(f"@@@@ SYSTEM PROMPT OF EVERY CONVERSATION\n{message['content']}\n")
    for number, line in enumerate(lines, 1):
        parts.append(f"@@@@ CONVERSATION {number} OF {len(lines)}")
        for message in line["messages"]:
            if message["role"] != "system":
                parts.append(f"@@ {message['role']}\n{message['content']}\n")
    return "\n".join(parts)


def groups_of(tasks: Iterable[str], size: int = SIZE) -> list[list[str]]:
    """The same tasks always give the same groups, so the contexts of two cells come in pairs."""
    shuffled = sorted(tasks)
    random.Random(0).shuffle(shuffled)
    count = math.ceil(len(shuffled) / size)
    return [shuffled[number::count] for number in range(count)]


def split(prompts: Path, folder: Path, size: int) -> None:
    """No context gets two cells, two samples of one task, or first attempts beside repairs."""
    by_kind: dict[str, dict[str, Line]] = defaultdict(dict)
    for line in read_lines(prompts):
        kind = f"{line['cell']}-sample-{line['sample']}-attempt-{line['attempt']}"
        by_kind[kind][line["task_id"]] = line
    for kind, by_task in by_kind.items():
        for number, tasks in enumerate(groups_of(by_task, size), 1):
            group = [by_task[task] for task in tasks]
            context = folder / f"{kind}-{number}"
            context.mkdir(parents=True)
            (context / "prompts.txt").write_text(as_text(group))
            context.with_suffix(".jsonl").write_text("".join(json.dumps(line) + "\n" for line in group))
            print(f"{context}: {len(group)} prompts")


def join(folder: Path) -> None:
    """Print each line with its reply as it was written, and with the name of its context."""
    for path in sorted(folder.glob("*.jsonl")):
        lines = read_lines(path)
        parts = MARK.split((path.with_suffix("") / "replies.txt").read_text())
        if parts[1::2] != [str(number + 1) for number in range(len(lines))]:
            raise SystemExit(f"{path.stem} does not have one reply to each of its {len(lines)} prompts, in order.")
        for line, reply in zip(lines, parts[2::2], strict=True):
            print(json.dumps(line | {"reply": reply.strip("\n"), "context": f"{folder.name}/{path.stem}"}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds a folder for each context")
    parser.add_argument("--split", type=Path, metavar="PROMPTS", help="without it, the replies are printed")
    parser.add_argument("--size", type=int, default=SIZE)
    options = parser.parse_args()
    if options.split:
        split(options.split, options.folder, options.size)
    else:
        join(options.folder)


if __name__ == "__main__":
    main()
