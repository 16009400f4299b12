from collections.abc import Sequence
from typing import NamedTuple


class Span(NamedTuple):
    """A range of positions in each of the two sequences."""

    old: range
    new: range


class Step(NamedTuple):
    old: range
    new: range
    matched: bool


def block_at(old_start: int, new_start: int, size: int) -> Span:
    return Span(range(old_start, old_start + size), range(new_start, new_start + size))


class Matcher:
    def __init__(self, before: Sequence[str], after: Sequence[str], junk: set[str]) -> None:
        self.before = before
        self.after = after
        self.junk = junk

    def agree(self, within: Span, old: int, new: int) -> bool:
        return old in within.old and new in within.new and self.before[old] == self.after[new]

    def longest_block(self, within: Span) -> Span:
        best = block_at(within.old.start, within.new.start, 0)
        for old in within.old:
            for new in within.new:
                size = 0
                while self.agree(within, old + size, new + size) and self.before[old + size] not in self.junk:
                    size += 1
                if size > len(best.old):
                    best = block_at(old, new, size)
        return best

    def grown(self, block: Span, within: Span) -> Span:
        old = block.old.start
        new = block.new.start
        size = len(block.old)
        while self.agree(within, old - 1, new - 1) and self.before[old - 1] in self.junk:
            old -= 1
            new -= 1
            size += 1
        while self.agree(within, old + size, new + size) and self.before[old + size] in self.junk:
            size += 1
        return block_at(old, new, size)

    def steps_within(self, within: Span) -> list[Step]:
        if not within.old and not within.new:
            return []
        block = self.grown(self.longest_block(within), within)
        if not block.old:
            return [Step(*within, matched=False)]
        earlier = Span(range(within.old.start, block.old.start), range(within.new.start, block.new.start))
        later = Span(range(block.old.stop, within.old.stop), range(block.new.stop, within.new.stop))
        return [*self.steps_within(earlier), Step(*block, matched=True), *self.steps_within(later)]

    def steps(self) -> list[Step]:
        """Matches touch only at junk, so only in the inline style, where joining them would not show."""
        return self.steps_within(Span(range(len(self.before)), range(len(self.after))))


def head(step: Step, count: int) -> Step:
    return step._replace(old=step.old[:count], new=step.new[:count])


def tail(step: Step, count: int) -> Step:
    skipped = max(0, len(step.old) - count)
    return step._replace(old=step.old[skipped:], new=step.new[skipped:])


def hunks_of(steps: list[Step], context: int) -> list[list[Step]]:
    hunks: list[list[Step]] = [[]]
    for index, step in enumerate(steps):
        if not step.matched:
            hunks[-1].append(step)
        elif index == 0:
            hunks[-1].append(tail(step, context))
        elif index == len(steps) - 1:
            hunks[-1].append(head(step, context))
        elif len(step.old) > 2 * context:
            hunks[-1].append(head(step, context))
            hunks.append([tail(step, context)])
        else:
            hunks[-1].append(step)
    return hunks


def extent(hunk: list[Step]) -> Span:
    first = hunk[0]
    last = hunk[-1]
    return Span(range(first.old.start, last.old.stop), range(first.new.start, last.new.stop))


def marked(mark: str, lines: list[str], positions: range) -> list[str]:
    return [mark + lines[position] for position in positions]


def unified_range(lines: range) -> str:
    if not lines:
        return f"{lines.start},0"
    if len(lines) == 1:
        return str(lines.stop)
    return f"{lines.start + 1},{len(lines)}"


def unified_report(before: list[str], after: list[str], hunks: list[list[Step]]) -> list[str]:
    report = ["--- before", "+++ after"]
    for hunk in hunks:
        span = extent(hunk)
        report.append(f"@@ -{unified_range(span.old)} +{unified_range(span.new)} @@")
        for step in hunk:
            if step.matched:
                report += marked(" ", before, step.old)
            else:
                report += marked("-", before, step.old)
                report += marked("+", after, step.new)
    return report


def context_range(lines: range) -> str:
    if len(lines) <= 1:
        return str(lines.stop)
    return f"{lines.start + 1},{lines.stop}"


def context_mark(step: Step) -> str:
    if step.matched:
        return "  "
    if step.old and step.new:
        return "! "
    return "- " if step.old else "+ "


def context_report(before: list[str], after: list[str], hunks: list[list[Step]]) -> list[str]:
    report = ["*** before", "--- after"]
    for hunk in hunks:
        span = extent(hunk)
        changes = [step for step in hunk if not step.matched]
        report.append("*" * 15)
        report.append(f"*** {context_range(span.old)} ****")
        if any(change.old for change in changes):
            for step in hunk:
                report += marked(context_mark(step), before, step.old)
        report.append(f"--- {context_range(span.new)} ----")
        if any(change.new for change in changes):
            for step in hunk:
                report += marked(context_mark(step), after, step.new)
    return report


def inline_report(before: str, after: str) -> list[str]:
    text = ""
    for step in Matcher(before, after, {" "}).steps():
        old = before[step.old.start : step.old.stop]
        new = after[step.new.start : step.new.stop]
        if step.matched:
            text += old
            continue
        if old:
            text += "[-" + old + "-]"
        if new:
            text += "{+" + new + "+}"
    return text.split("\n")


def text_diff(before: list[str], after: list[str], style: str, context: int) -> list[str]:
    if style == "inline":
        return inline_report("\n".join(before), "\n".join(after))
    if before == after:
        return []
    hunks = hunks_of(Matcher(before, after, set()).steps(), context)
    if style == "unified":
        return unified_report(before, after, hunks)
    return context_report(before, after, hunks)
