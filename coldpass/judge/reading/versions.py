"""Which of several versions of a function is the reply's answer."""

import re
from collections.abc import Sequence

from coldpass.arms.arm import Arm
from coldpass.judge.reading.blocks import Block
from coldpass.judge.reading.source import masked, statement_end
from coldpass.records.tasks import Task

_CORRECTION = re.compile(
    r"\b(?:wait|oops|actually|sorry|apolog\w+|mistakes?|wrong|incorrect\w*|bugs?|buggy|flaw\w*|typo|broken|fix\w*"
    r"|correct(?:ed|ion|ing)|correct (?:version|code|one|solution|implementation|answer)|revised|scratch that"
    r"|forgot|missed|overlooked|fails?|(?:not|n't) (?:work|right|correct|compile)|too slow|times? ?out|time limit"
    r"|final (?:version|code|solution|implementation|answer|function)|let me (?!know)|I(?:'ll| will) (?:use|go))",
    re.IGNORECASE,
)
_OPTION = re.compile(
    r"\b(?:alternative\w*|another (?:way|approach|option|version)|optionally"
    r"|if you(?:'d|'re| would| want| need| prefer| wish| are| (?:do not|don't) want)"
    r"|you (?:can|could) also|you (?:may|might) (?:want|prefer)"
    r"|more efficient|improve (?:the )?efficiency|(?:can|could) (?:be )?optimi[sz]e)",
    re.IGNORECASE,
)
_COUNTEREXAMPLE = re.compile(
    r"\b(?:common (?:mistake|error|pitfall)|(?:do not|don't|never|avoid) (?:do|writ)\w*|for comparison"
    r"|(?:original|previous|old) (?:code|version|attempt) was)\b[^.\n]{0,80}:\W*+$",
    re.IGNORECASE,
)
_NEXT_TURN = re.compile(r"\[/?INST\]|<\|(?:im_start|start_header_id)\|>user|<\|user\|>|<start_of_turn>user")
_PLACEHOLDER = re.compile(r"\.\.\.|…|\bpass\b|\b(?:todo|unimplemented)!\(\)|\b(?:raise|throw new) NotImplemented.*")
_HAS_BODY = re.compile(r"[={]|\breturn\b|\n[ \t]+\S")
# In these two, NUL stands for a pair of parentheses with all that is in it.
_SIGNATURE = re.compile(r"\w[^\0={]*+\0(?:->|[\w\s:\[\]<>|,?&*.'\0])*+;?")
_EMPTY_BODY = re.compile(r"[^{]*+(?:(?<=:)|\{[\s;]*+\}?;?)")
DEEPEST_PARENTHESES = 4


class Wanted:
    """The functions that one file must define."""

    def __init__(self, task: Task, arm: Arm, names: Sequence[str]) -> None:
        self.task = task
        self.arm = arm
        self.names = names

    def defined_in(self, code: str) -> list[str]:
        return [name for name in self.names if self.arm.defines(self.task, name, code)]

    def lines_of(self, name: str, code: str) -> range | None:
        """Where the code defines the function. None if it does so only in a comment or a string."""
        text = masked(code)
        spelling = name if self.task.signatures else self.arm.spelling(name, text)
        match = spelling and self.arm.definition(spelling, text)
        if not match:
            return None
        start = text.count("\n", 0, match.end() - len(match[0].lstrip()))
        return range(start, statement_end(text.split("\n"), start))

    def is_stub(self, name: str, code: str) -> bool:
        """Whether the code only quotes, imports or outlines the function."""
        lines = self.lines_of(name, code)
        if lines is None:
            return True
        rest = masked(code).split("\n")
        if self.arm.defines(self.task, name, "\n".join(rest[lines.stop :])):
            return False  # A declaration or an overload, with the definition after it.
        text = " ".join(rest[lines.start : lines.stop])
        text = _PLACEHOLDER.sub("", text).strip()
        if re.match(r"[^=(]*+=\s*+(?:require|import)\(", text):
            return True
        if re.search(r"\breturn\b", text) or _has_statements(rest[lines.start : lines.stop]):
            return False
        for _ in range(DEEPEST_PARENTHESES):
            text = re.sub(r"\([^()]*+\)", "\0", text)
        return bool(_SIGNATURE.fullmatch(text) or _EMPTY_BODY.fullmatch(text))


def _has_statements(lines: list[str]) -> bool:
    """Whether anything but placeholders follows the line that opens the body."""
    for number, line in enumerate(lines):
        if line.rstrip().endswith((":", "{")):
            return any(_PLACEHOLDER.sub("", rest).strip("}; \t") for rest in lines[number + 1 :])
    return False


def own_turn(blocks: list[Block], wanted: Wanted) -> list[Block]:
    """A model that does not stop goes on to invent the next question, and answers that too."""
    answered = False
    for index, block in enumerate(blocks):
        if answered and _NEXT_TURN.search(block.lead):
            return blocks[:index]
        answered = answered or bool(wanted.defined_in(block.code))
    return blocks


def corrects(block: Block) -> bool:
    comment = re.match(r"\s*+(?:#|//).*", block.code)
    said = block.lead + "\n" + (comment[0] if comment else "")
    return bool(_CORRECTION.search(said)) and not _COUNTEREXAMPLE.search(block.lead[-200:])


def last_word_on(name: str, blocks: list[Block], wanted: Wanted) -> Block | None:
    """The last version stands, unless it is a stub, or the prose offers it as an option or a counterexample."""
    answer = None
    answer_is_stub = False
    corrected = False
    for block in blocks:
        corrected = corrected or corrects(block)
        if not wanted.arm.defines(wanted.task, name, block.code):
            continue
        # A correction that was cut off has still withdrawn what it corrects.
        cut_off = corrected and block.fenced and not block.closed
        is_mention = not block.fenced and not _HAS_BODY.search(block.code)
        is_stub = (is_mention or wanted.is_stub(name, block.code)) and not cut_off
        if answer is None or (answer_is_stub and not is_stub):
            replaces = True
        elif is_stub and not answer_is_stub:
            replaces = False
        else:
            replaces = _replaces(block, answer, wanted.arm.tags, corrected=corrected)
        if replaces:
            answer = block
            answer_is_stub = is_stub
            corrected = False
    return answer


def _replaces(later: Block, earlier: Block, tags: Sequence[str], *, corrected: bool) -> bool:
    if _COUNTEREXAMPLE.search(later.lead[-200:]):
        return False
    if corrected and (later.tag in ("", *tags) or earlier.tag not in ("", *tags)):
        return True
    if _standing(later, tags) != _standing(earlier, tags) and _standing(earlier, tags) == 0:
        return True
    return _standing(later, tags) >= _standing(earlier, tags) and not _OPTION.search(later.lead)


def _standing(block: Block, tags: Sequence[str]) -> int:
    """How surely a block is in the language: tagged as it, untagged, without a fence, or tagged as another."""
    if block.tag:
        return 3 if block.tag in tags else 0
    return 2 if block.fenced else 1
