"""One task's attempts on a terminal or in a pipe."""

from collections.abc import Iterable

from coldpass.measures.error_classes import is_stacked
from coldpass.records.files import Files
from coldpass.records.runs import Attempt, Run, Sample
from coldpass.report.text import number, one_line, visible


def print_attempts(run: Run, samples: Iterable[Sample], *, full: bool = False) -> None:
    """Print each reply and its error, and each cell's ticket once. `full` adds whole prompts and the candidates."""
    patterns = {cell.name: run.arms[cell.arm].error_class for cell in run.cells}
    previous = None
    for sample in samples:
        if sample.cell != previous:
            previous = sample.cell
            print(one_line(f"=== {sample.task} in {sample.cell}"))
            if not full:
                _quote("Ticket", sample.first.reply.request.messages[-1].content)
            print()
        for position, attempt in enumerate(sample.attempts, 1):
            stacked = ", stacked" if position == 2 and is_stacked(sample, patterns[sample.cell]) else ""
            usage = attempt.reply.usage
            agent = attempt.reply.agent
            turns = f"; turns: {agent.turns:,}" if agent and agent.turns is not None else ""
            print(
                f"--- sample {sample.index}, attempt {position}: {attempt.judgement.outcome}{stacked}"
                f" (tokens: {number(usage.input)} in, {number(usage.output)} out{turns})"
            )
            _attempt(attempt, full)
            print()


def _attempt(attempt: Attempt, full: bool) -> None:
    reply = attempt.reply
    judgement = attempt.judgement
    if full:
        for message in reply.request.messages:
            _quote(f"Prompt, {message.role}", message.content)
        if reply.thinking:
            _quote("Thinking", reply.thinking)
    _quote("Reply", reply.text)
    if full:
        _files("Candidate", judgement.candidate)
    elif reply.changes:
        print(one_line(f"Changed, as --full shows: {', '.join(sorted(reply.changes))}"))
    if judgement.verdict.feedback:
        _quote("Error", judgement.verdict.feedback)
    if judgement.fix:
        print(f"After the fixer: {judgement.fix.verdict.outcome}")
        if full:
            _files("Fixed", judgement.fix.candidate)


def _files(title: str, files: Files) -> None:
    for path in sorted(files):
        _quote(f"{title}, {path}", files[path])


def _quote(title: str, text: str) -> None:
    """Print the text indented, so that no line of a reply can pass for one of ours."""
    print(f"{one_line(title)}:")
    for line in visible(text).splitlines():
        print(f"    {line}" if line else "")
