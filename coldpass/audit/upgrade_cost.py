"""What an upgrade would make the user pay for again. It is worked out with no call and no toolchain."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from omegaconf import OmegaConf

from coldpass.arms.arm import Arm, load_arm
from coldpass.arms.cards import cells_of
from coldpass.corpus.load import Suite, load_suite
from coldpass.corpus.parse import Content, clean_bytes
from coldpass.errors import Problem
from coldpass.project.as_typed import parse_conf
from coldpass.project.layout import Project
from coldpass.project.load import arm_names, read_arm_config
from coldpass.project.merge import FileChanges, apply_writes
from coldpass.project.snapshots import Snapshot
from coldpass.records.runs import Attempt, Run, Sample
from coldpass.report.text import dollars
from coldpass.runs.folder import read_run, read_samples
from coldpass.runs.prompts import ticket_prompt
from coldpass.runs.study import scaffold_key

MOST_TASKS_NAMED = 8


class _Place(NamedTuple):
    suite: str
    task: str
    cell: str


class _Asked(NamedTuple):
    """The part of a first request that a project's files decide."""

    card: str
    prompt: str
    ticket: str
    workspace: object


class Prompts:
    """Every first request that a project's arms, cards and suites can make."""

    def __init__(self, root: Path, corpus: Mapping[str, Content], variants: list[str]) -> None:
        self.asked: dict[_Place, _Asked] = {}
        self.unreadable: list[str] = []
        project = Project(root, root)
        suites = []
        for name, content in corpus.items():
            with suppress(Problem):  # A suite that does not load asks nothing.
                suites.append(load_suite(name, content, draft=True))
        for name in arm_names(project):
            try:
                self._add(root, load_arm(root, name, partial(read_arm_config, project)), suites, variants)
            except Problem:
                self.unreadable.append(name)

    def _add(self, root: Path, arm: Arm, suites: list[Suite], variants: list[str]) -> None:
        cells = cells_of(root, arm, variants, [])
        for suite in suites:
            for task in suite.tasks.values():
                if task.deterministic or arm.cannot_take(task):
                    continue
                prompt = ticket_prompt(task, arm)
                scaffold = scaffold_key(task, arm, "") if task.kind == "project" else None
                for cell in cells:
                    asked = _Asked(cell.card, prompt, task.ticket_for(arm.name).rstrip("\n"), (scaffold, cell.files))
                    self.asked[_Place(suite.name, task.id, cell.name)] = asked


class CostEstimate:
    def __init__(self, project: Project, runs: Mapping[str, Path], old: Snapshot, new: Snapshot) -> None:
        self._project = project
        self._old = old
        self._new = new
        self._folders = runs
        self._runs: dict[str, Run] = {}
        for name, folder in runs.items():
            with suppress(Problem):  # It is unfinished or damaged.
                self._runs[name] = read_run(folder)

    def lines(self, files: FileChanges, before: Mapping[str, Content], after: Mapping[str, Content]) -> list[str]:
        """`before` and `after` are the suites."""
        variants = self._variants()
        then = Prompts(self._project.root, before, variants)
        with tempfile.TemporaryDirectory() as scratch:
            self._upgrade_copy(Path(scratch), files)
            now = Prompts(Path(scratch), after, variants)
        lines = list(_changed_prompts(then, now))
        for arm in now.unreadable:
            lines.append(f"The prompts of {arm} cannot be worked out. `coldpass plan` will show what they cost.")
        if not lines:
            lines.append("No card, signature or ticket changes.")
        for name in self._runs:
            try:
                lines.append(self._run_line(name, then, now))
            except (Problem, FileNotFoundError) as error:
                lines.append(f"{name}: its records cannot be read. {error}")
        return lines

    def _variants(self) -> list[str]:
        variants = {"full", "minimal", "none"}
        for run in self._runs.values():
            variants.update(cell.variant for cell in run.cells if cell.variant)
        return sorted(variants)

    def _upgrade_copy(self, root: Path, files: FileChanges) -> None:
        """A file in conflict counts as the new release has it."""
        for name in ("conf", "arms", "cards"):
            if (self._project.root / name).is_dir():
                shutil.copytree(self._project.root / name, root / name, ignore_dangling_symlinks=True)
        apply_writes(root, files.writes | {path: self._new.files[path].encode() for path in files.conflicts})

    def _run_line(self, name: str, then: Prompts, now: Prompts) -> str:
        run = self._runs[name]
        has_other_model = self._changes_model(run)
        total = 0
        again = []
        repairs = []
        for sample in read_samples(self._folders[name]):
            total += len(sample.attempts)
            place = _Place(*run.locate(sample.task), sample.cell)
            if has_other_model or _is_asked_otherwise(sample, then.asked.get(place), now.asked.get(place)):
                again += _costs(sample.attempts)
            elif run.repair == "error":
                repairs += _costs(sample.attempts[1:])

        line = f"{name}: repeating it would pay again for {len(again)} of its {total} replies"
        if again:
            line += f", which cost {_sum_of(again)}"
        if repairs:
            line += (
                f", and for any of {len(repairs)} repairs ({_sum_of(repairs)}) whose error is now worded otherwise. "
                f"`coldpass rejudge {name}` lists those"
            )
        return f"{line}."

    def _changes_model(self, run: Run) -> bool:
        """Whether the run took a default of conf/model/ that is in its requests, and that this release changes."""
        path = f"conf/model/{run.provider}.yaml"
        if path not in self._old.files or path not in self._new.files:
            return False
        old = _settings(self._old.files[path], path)
        new = _settings(self._new.files[path], path)
        sent = {"id": run.model, "base_url": run.source, **run.settings}
        return any(sent[key] == old.get(key) and old.get(key) != new.get(key) for key in sent)


def _settings(text: str, path: str) -> dict[object, object]:
    settings = OmegaConf.to_container(parse_conf(text, path, "model"))
    assert isinstance(settings, dict)
    return dict(settings.items())


def _changed_prompts(then: Prompts, now: Prompts) -> Iterator[str]:
    tasks_by_cell = defaultdict(list)
    for place, asked in now.asked.items():
        if place in then.asked and then.asked[place] != asked:
            tasks_by_cell[place.cell].append(f"{place.suite}/{place.task}")
    for cell, tasks in tasks_by_cell.items():
        named = ", ".join(tasks[:MOST_TASKS_NAMED])
        if len(tasks) > MOST_TASKS_NAMED:
            named += f" and {len(tasks) - MOST_TASKS_NAMED} more"
        yield f"In {cell}, the prompt changes for {named}."


def _is_asked_otherwise(sample: Sample, then: _Asked | None, now: _Asked | None) -> bool:
    """The recorded request is compared too, since coldpass's own words in a prompt may have changed."""
    messages = sample.first.reply.request.messages
    if then is None or now is None or len(messages) != 2:
        return False
    card = clean_bytes(messages[0].content.encode()).decode()
    prompt = messages[1].content
    if card != then.card or not prompt.startswith(then.ticket):
        return False  # The user has changed this request already.
    return (card, prompt, then.workspace) != (now.card, now.prompt, now.workspace)


def _costs(attempts: list[Attempt]) -> list[float | None]:
    return [attempt.reply.cost_usd for attempt in attempts]


def _sum_of(costs: list[float | None]) -> str:
    known = [cost for cost in costs if cost is not None]
    if len(known) < len(costs):
        return "an unknown amount"
    return dollars(sum(known))
