"""From a reply to the files of its candidate, chosen once and from the text alone. docs/judging.md has the rules."""

import re

from coldpass.arms.arm import Arm
from coldpass.judge.reading.blocks import Block, read_blocks
from coldpass.judge.reading.fences import split_at_fences
from coldpass.judge.reading.joining import declares_something, with_function, with_helpers
from coldpass.judge.reading.paths import blocks_by_path
from coldpass.judge.reading.thinking import without_thinking
from coldpass.judge.reading.versions import Wanted, last_word_on, own_turn
from coldpass.records.files import Files
from coldpass.records.tasks import Task


def extract(reply: str, task: Task, arm: Arm) -> Files:
    """Holds only the task's own paths, and lacks those that the reply does not give."""
    wanted = Wanted(task, arm, arm.wanted_names(task))
    blocks = read_blocks(_said(reply), arm.tags, lambda code: bool(wanted.defined_in(code)))
    blocks = own_turn(blocks, wanted)
    paths = arm.paths(task)
    if len(paths) == 1:
        code = _answer(blocks, wanted) or _best_guess(blocks, arm)
        return {paths[0]: code} if code else {}

    wanted_by_path = {path: Wanted(task, arm, _names_in(path, task, arm)) for path in paths}
    given = blocks_by_path(blocks, wanted_by_path)
    files = {}
    for path in paths:
        if path in given:
            files[path] = _answer(given[path], wanted_by_path[path]) or given[path][-1].code
    return files


def has_fence(reply: str) -> bool:
    return any(part.fence for part in split_at_fences(_said(reply)))


def _said(reply: str) -> str:
    return without_thinking(re.sub(r"\r\n?", "\n", reply.removeprefix("\ufeff")))


def _names_in(path: str, task: Task, arm: Arm) -> list[str]:
    if task.kind != "neutral":
        return []
    functions = [function for function in task.functions if arm.file_name(function.module) == path]
    return [arm.function_name(task, function.name) for function in functions]


def _answer(blocks: list[Block], wanted: Wanted) -> str | None:
    """The last word on each function, with what it needs from the other blocks."""
    answers = {name: block for name in wanted.names if (block := last_word_on(name, blocks, wanted))}
    if not answers:
        return None
    main = max(answers.values(), key=lambda block: len(wanted.defined_in(block.code)))
    code = main.code
    for name, block in answers.items():
        if block is not main:
            code = with_function(code, name, block, wanted)
    position = next(index for index, block in enumerate(blocks) if block is main)

    def is_in_the_language(block: Block) -> bool:
        return block.tag in ("", main.tag, *wanted.arm.tags) and (block.fenced or not main.closed)

    earlier = list(filter(is_in_the_language, blocks[:position]))
    later = list(filter(is_in_the_language, blocks[position + 1 :]))
    return with_helpers(code, earlier, later, wanted)


def _best_guess(blocks: list[Block], arm: Arm) -> str | None:
    """Where nothing defines a function that was asked for, the toolchain still gets to say what is wrong."""
    eligible = [block for block in blocks if block.fenced and block.tag in ("", *arm.tags)]
    if not eligible:
        return None
    return next(filter(declares_something, reversed(eligible)), eligible[-1]).code
