"""What a reader must know before trusting a run's numbers."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from coldpass.measures.measure import LABELS
from coldpass.measures.schema import CellSummary, Summary
from coldpass.report.text import counted, listed


def alerts(summary: Summary) -> Iterator[str]:
    """Yield the warnings that come before any number."""
    for task, checked in summary.deterministic.items():
        failed = [f"`{name}`" for name, outcome in checked.checks.items() if outcome != "pass"]
        if failed:
            yield f"Framework bug: {task} fails {listed(failed)}, and no model has a part in it."
    outcomes: set[str] = set()
    for cell in summary.cells.values():
        outcomes.update(cell.first_outcomes)
    if summary.agent is not None and outcomes == {"no_code"}:
        yield (
            "The agent changed no file in any first attempt. It may lack permission to write: "
            "most agents need a flag to edit files without asking."
        )


def conditions(summary: Summary) -> str:
    """Say what stands beside each of an agent's numbers."""
    if summary.agent is None:
        return ""
    frameworks = "; ".join(version or f"{name}, version unknown" for name, version in summary.frameworks.items())
    prompt = f"each ticket of {summary.suite} verbatim (seal {summary.seal[:12]}), given to `{summary.agent}`"
    return f"Model: {summary.model}. Prompt: {prompt}. Framework: {frameworks}. Date: {days(summary)}."


def days(summary: Summary) -> str:
    """Give the day of the replies, or their first and last day."""
    first = summary.first_reply[:10]
    last = summary.last_reply[:10]
    return first if first == last else f"{first} to {last}"


def warnings(summary: Summary) -> Iterator[str]:
    yield from _about_set_up(summary)
    yield from _about_left_out_tasks(summary)
    yield from _about_replies(summary)


def _about_set_up(summary: Summary) -> Iterator[str]:
    if summary.public:
        yield f"The tasks of {listed(summary.public)} are public, so the model has probably seen them in training."
    if summary.supplied:
        yield "The replies were supplied in a file, so nothing here shows which model wrote them, or how."
    if summary.prompt_unknown:
        yield "The prompt is unknown: these are old results, which may have been asked with any card or ticket."
    if not summary.sandboxed:
        yield "Candidates were judged without a sandbox (sandbox=off), so they could have read the hidden vectors."
    if summary.untried:
        yield (
            f"No reference has shown that the toolchain of {listed(summary.untried)} works, "
            "so a fault in it could pass for a low rate."
        )
    covered = summary.tasks + len(summary.deterministic)
    if covered < summary.suite_size:
        yield f"This run covers only part of the suite {summary.suite}: {covered} of {summary.suite_size} tasks."
    not_run = defaultdict(list)
    for task, why in summary.not_run.items():
        not_run[why].append(task)
    for why, tasks in not_run.items():
        yield f"Not run, since {why}: {listed(tasks, 12)}."
    if summary.failed_in is not None:
        yield (
            f"This run is a selected subset: its tasks were chosen because they failed in {summary.failed_in}. "
            "Its rates say nothing about the suite."
        )
    if len(summary.answered_by) > 1:
        models = [f"{model} ({counted(count, 'reply', 'replies')})" for model, count in summary.answered_by.items()]
        yield f"This run mixes answering models: {listed(models)}."
    if summary.repair == "blind":
        yield f"Second attempts did not see the error (repair=blind). Their measure is {LABELS['pass_at_2_blind']}."


def _about_left_out_tasks(summary: Summary) -> Iterator[str]:
    cells_without = defaultdict(list)
    for name, cell in summary.cells.items():
        if cell.left_out:
            cells_without[tuple(cell.left_out)].append(name)
    for tasks, names in cells_without.items():
        yield (
            f"{listed(names)} left out {counted(len(tasks), 'task')}: {listed(tasks)}. "
            "Cells are compared only on the tasks that both ran."
        )


def _about_replies(summary: Summary) -> Iterator[str]:
    if cut := _count_by_cell(summary, lambda cell: cell.cut_off):
        yield (
            f"{_share(cut, summary)} cut off at the token limit ({_by_cell(cut)}). "
            "Unless the code passed anyway, that is a failure; model.max_tokens sets the limit."
        )
    if refused := _count_by_cell(summary, lambda cell: cell.refused):
        yield f"{_share(refused, summary)} refused by the model ({_by_cell(refused)}). A refusal is a failure."
    if broke := _count_by_cell(summary, lambda cell: cell.outcomes["toolchain_error"]):
        yield (
            f"The toolchain itself broke on {counted(sum(broke.values()), 'attempt')} ({_by_cell(broke)}). "
            "Each counts as a failure, and is listed under Toolchain with its program."
        )
    if same := _count_by_cell(summary, lambda cell: len(cell.identical)):
        yield (
            f"All {summary.n} samples are the same text for some tasks ({_by_cell(same)}). "
            "There, more samples add nothing; check model.temperature."
        )
    if silent := _count_by_cell(summary, lambda cell: cell.unreported):
        yield f"{_share(silent, summary)} sent without a token count, so there is no total for {listed(list(silent))}."


def _count_by_cell(summary: Summary, count: Callable[[CellSummary], int]) -> dict[str, int]:
    """Count something in each cell, and leave out those that have none."""
    return {name: count(cell) for name, cell in summary.cells.items() if count(cell)}


def _share(counts: dict[str, int], summary: Summary) -> str:
    total = sum(counts.values())
    attempts = sum(cell.attempts for cell in summary.cells.values())
    verb = "was" if total == 1 else "were"
    return f"{total:,} of {counted(attempts, 'reply', 'replies')} {verb}"


def _by_cell(counts: dict[str, int]) -> str:
    return listed([f"{count:,} in {name}" for name, count in counts.items()])
