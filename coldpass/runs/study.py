"""A config, worked out: its tasks, arms and cells, and the requests that they make."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from msgspec.structs import replace

from coldpass.arms.arm import Arm
from coldpass.arms.cards import ABLATION, cells_of, other_forms
from coldpass.arms.toolchain import locate
from coldpass.corpus.load import combine
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.models.request import request_maker
from coldpass.project.config import Config
from coldpass.project.layout import Project
from coldpass.project.load import load_arms, sealed_suite
from coldpass.records.replies import UNKNOWN_PROMPT, Message, Request, Workspace
from coldpass.records.runs import Attempt, Cell
from coldpass.records.tasks import ProjectTask, Task
from coldpass.runs.old_results import read_old_results
from coldpass.runs.prompts import repair_messages, ticket_prompt


def scaffold_key(task: ProjectTask, arm: Arm, framework: str) -> str:
    """Part of a reply's key. Only the programs that the set-up names are in it, so a new check redraws nothing."""
    assert arm.config.project
    words = re.findall(r"[\w.+-]+", " ".join(task.setup))
    programs = {name: command for name, command in arm.config.project.programs.items() if name in words}
    return hash_data([task.setup, task.start, programs, framework])


def _why_not_run(task: Task, config: Config, arms: Mapping[str, Arm]) -> str | None:
    has_agent = config.model.edits_projects
    if task.kind != "project":
        return "an agent takes only project tasks (model=command takes the others)" if has_agent else None
    if task.arm not in arms:
        return f"its arm is not chosen (arm={task.arm})"
    if not has_agent and not task.deterministic:
        return "it needs an agent (model=agent)"
    return arms[task.arm].cannot_take(task)


class Study:
    def __init__(self, project: Project, config: Config) -> None:
        self.project = project
        self.config = config
        self.suite = combine([sealed_suite(project, name) for name in config.suites])
        if self.suite.heldout and ABLATION in config.card:
            raise Problem(
                f"The suite {self.suite.name} is held out, so no card is tuned on it. Ablate on another suite."
            )
        chosen_tasks = self.suite.select(config.tasks, config.tiers, config.features)
        chosen_arms = load_arms(project, config)

        self.not_run: dict[str, str] = {}
        """Chosen tasks that no cell and no check takes, with the reason."""
        self.deterministic: list[ProjectTask] = []
        for_model = []
        for task in chosen_tasks:
            if reason := _why_not_run(task, config, chosen_arms):
                self.not_run[task.id] = reason
            elif task.kind == "project" and task.deterministic:
                self.deterministic.append(task)
            else:
                for_model.append(task)

        cells = []
        self.old_results = read_old_results(project, config, self.suite)
        if self.old_results:
            for_model, cell = self.old_results.select(for_model, list(chosen_arms.values()))
            cells.append(cell)
        else:
            for arm in chosen_arms.values():
                cells += cells_of(project.root, arm, list(config.card), for_model)
        self.cells = [cell for cell in cells if len(cell.left_out) < len(for_model)]
        if not self.cells and not self.deterministic:
            raise Problem(f"There is nothing to run: {self._why_nothing_runs(cells)}.")
        self.tasks = {task.id: task for task in for_model if self._is_taken(task)}
        self._require_every_suite()

        used = [cell.arm for cell in self.cells] + [task.arm for task in self.deterministic]
        self.arms = {name: chosen_arms[name] for name in used}
        self.arm_of = {cell.name: chosen_arms[cell.arm] for cell in self.cells}
        if len(self.arm_of) < len(self.cells):
            raise Problem("Two cells have one name. Rename the arm that is called like another arm's card variant.")
        self.unused = [name for name in chosen_arms if name not in self.arms]
        """Chosen arms that have no chosen card, or can take no chosen task."""
        self.request = request_maker(config.model)

    def _why_nothing_runs(self, cells: list[Cell]) -> str:
        for cell in cells:
            for task, reason in cell.left_out.items():
                return f"{cell.arm} cannot take {task}: {reason}"
        for task, reason in self.not_run.items():
            return f"{task} is not run, since {reason}"
        return "none of the chosen arms has one of the chosen cards"

    def _is_taken(self, task: Task) -> bool:
        return any(task.id not in cell.left_out for cell in self.cells)

    def _require_every_suite(self) -> None:
        taken = [*self.tasks, *(task.id for task in self.deterministic)]
        for member in self.suite.members:
            if not any(task.startswith(f"{member.name}/") for task in taken):
                raise Problem(f"No task of the suite {member.name} is chosen or can be run. Leave it out of `suite`.")

    @cached_property
    def other_cards(self) -> dict[str, list[str]]:
        """By cell: the forms of its card that a stored reply may have been drawn with."""
        return {cell.name: other_forms(self.project.root, self.arm_of[cell.name], cell) for cell in self.cells}

    @cached_property
    def prompts(self) -> dict[str, dict[str, str]]:
        """By arm, then by task."""
        prompts = {}
        for name, arm in self.arms.items():
            tasks = [task for task in self.tasks.values() if not arm.cannot_take(task)]
            prompts[name] = {task.id: ticket_prompt(task, arm) for task in tasks}
        return prompts

    @cached_property
    def scaffolds(self) -> dict[str, str]:
        """The key of each project task's scaffold."""
        tasks = [task for task in self.tasks.values() if task.kind == "project"]
        used = {task.arm for task in tasks}
        frameworks = {name: locate(self.arms[name], self.project.home, self.project.own).framework for name in used}
        return {task.id: scaffold_key(task, self.arms[task.arm], frameworks[task.arm]) for task in tasks}

    @cached_property
    def asked(self) -> str:
        """One hash for all first requests."""
        if self.old_results:
            return hash_data([request.key for _, _, request in self.first_requests()])
        cards = {cell.name: [cell.arm, cell.card_hash] for cell in self.cells}
        workspaces = [self.scaffolds, {cell.name: cell.files for cell in self.cells}] if self.scaffolds else []
        limits = {
            task.id: limit for task in self.tasks.values() if (limit := self.config.model.longer_limit(task.tier))
        }
        longer = [limits] if limits else []
        first = self.request([], 1, self.config.n, self.config.trial)
        return hash_data([first, cards, self.prompts, *workspaces, *longer])

    def first_requests(self) -> Iterator[tuple[Task, Cell, Request]]:
        """Sorted by task, cell and sample, so that the cells interleave."""
        for task in self.tasks.values():
            for cell in sorted(self.cells, key=lambda cell: cell.name):
                if task.id in cell.left_out:
                    continue
                for sample in range(self.config.n):
                    yield task, cell, self._first_request(task, cell, sample)

    def _first_request(self, task: Task, cell: Cell, sample: int) -> Request:
        prompt = UNKNOWN_PROMPT if self.old_results else self.prompts[cell.arm][task.id]
        request = self.request([Message("system", cell.card), Message("user", prompt)], 1, sample, self.config.trial)
        if self.old_results:
            return self.old_results.request(request, task, cell)
        if task.kind == "project":
            return replace(request, workspace=Workspace(self.scaffolds[task.id], cell.files))
        return replace(request, max_tokens=self.config.model.longer_limit(task.tier))

    def repair_request(self, failed: Attempt) -> Request:
        task = self.tasks[failed.judgement.task]
        arm = self.arm_of[failed.judgement.cell]
        asked = failed.reply.request
        messages = repair_messages(failed, task, arm, blind=self.config.repair == "blind")
        request = self.request(messages, asked.attempt + 1, asked.sample, self.config.trial)
        if asked.workspace:
            return replace(request, workspace=replace(asked.workspace, after=failed.reply.checksum))
        return replace(request, max_tokens=asked.max_tokens)
