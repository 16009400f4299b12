"""A config, worked out: its tasks, arms and cells, and the requests that they make."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from msgspec.structs import replace

from coldpass.arms.arm import Arm, load_arm
from coldpass.arms.cards import ABLATION, cells_of, other_forms
from coldpass.arms.config import ArmConfig
from coldpass.arms.toolchain import locate
from coldpass.corpus.load import Suite, load_suite
from coldpass.corpus.parse import parse_text
from coldpass.corpus.seal import read_sealed
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.models.request import request_maker
from coldpass.records import Attempt, Cell, Message, Request, Task, Workspace
from coldpass.runs.adopt import Adopter
from coldpass.runs.config import Config, parse_arm
from coldpass.runs.project import Project
from coldpass.runs.prompts import repair_messages, ticket_prompt


def load_arms(project: Project, config: Config, names: Iterable[str] | None = None) -> dict[str, Arm]:
    """The config's arms, or the named ones. One that the config does not choose is read from conf/arm/."""

    def config_of(name: str) -> ArmConfig:
        if name in config.arm:
            return config.arm[name]
        import yaml
        from omegaconf import OmegaConf
        from omegaconf.errors import OmegaConfBaseException

        from coldpass.runs.as_typed import parse_conf

        where = f"conf/arm/{name}.yaml"
        try:
            text = parse_text((project.root / where).read_bytes(), where)
            return parse_arm(name, OmegaConf.to_object(parse_conf(text, where, "arm.name")))
        except FileNotFoundError:
            raise Problem(f"There is no arm named {name}. conf/arm/ has: {', '.join(arm_names(project))}.") from None
        except (yaml.YAMLError, OmegaConfBaseException) as error:
            raise Problem(f"{where}: {error}") from None

    return {name: load_arm(project.root, name, config_of) for name in (config.arm if names is None else names)}


def arm_names(project: Project) -> list[str]:
    return sorted(path.stem for path in project.root.glob("conf/arm/*.yaml"))


def sealed_suite(project: Project, name: str) -> Suite:
    return load_suite(name, read_sealed(project.root, name)[name])


def scaffold_key(task: Task, arm: Arm, framework: str) -> str:
    """Part of a reply's key. Only the programs that the set-up names are in it, so a new check redraws nothing."""
    assert arm.config.project
    words = re.findall(r"[\w.+-]+", " ".join(task.setup))
    programs = {name: command for name, command in arm.config.project.programs.items() if name in words}
    return hash_data([task.setup, task.start, programs, framework])


def _why_not_run(task: Task, config: Config, arms: Mapping[str, Arm]) -> str | None:
    agent = config.model.provider == "agent"
    if task.kind != "project":
        return "an agent takes only project tasks (model=command takes the others)" if agent else None
    if task.arm not in arms:
        return f"its arm is not chosen (arm={task.arm})"
    return arms[task.arm].cannot_take(task) if agent or task.deterministic else "it needs an agent (model=agent)"


class Study:
    def __init__(self, project: Project, config: Config) -> None:
        self.project, self.config = project, config
        self.suite = sealed_suite(project, config.suite)
        if self.suite.heldout and ABLATION in config.card:
            raise Problem(f"The suite {config.suite} is held out, so no card is tuned on it. Ablate on another suite.")
        chosen = self.suite.select(config.tasks, config.tiers)
        arms = load_arms(project, config)
        self.not_run = {task.id: why for task in chosen if (why := _why_not_run(task, config, arms))}
        self.deterministic = [task for task in chosen if task.deterministic and task.id not in self.not_run]
        asked = [task for task in chosen if not task.deterministic and task.id not in self.not_run]
        cells = [cell for arm in arms.values() for cell in cells_of(project.root, arm, list(config.card), asked)]
        self.cells = [cell for cell in cells if len(cell.left_out) < len(asked)]
        if not self.cells and not self.deterministic:
            whys = [f"{cell.arm} cannot take {task}: {why}" for cell in cells for task, why in cell.left_out.items()]
            whys += [f"{task} is not run, since {why}" for task, why in self.not_run.items()]
            whys += ["none of the chosen arms has one of the chosen cards"]
            raise Problem(f"There is nothing to run: {whys[0]}.")
        self.tasks = {task.id: task for task in asked if any(task.id not in cell.left_out for cell in self.cells)}
        used = [*(cell.arm for cell in self.cells), *(task.arm for task in self.deterministic)]
        self.arms = {name: arms[name] for name in used}
        self.arm_of = {cell.name: arms[cell.arm] for cell in self.cells}
        if len(self.arm_of) < len(self.cells):
            raise Problem("Two cells have one name. Rename the arm that is called like another arm's card variant.")
        self.unused = [name for name in arms if name not in self.arms]
        """Chosen arms that have no chosen card, or can take no chosen task."""
        self.request = request_maker(config.model)
        self._adopter = Adopter(project)

    @cached_property
    def _other_cards(self) -> dict[str, list[str]]:
        """By cell: the forms of its card that a stored reply may have been drawn with."""
        return {cell.name: other_forms(self.project.root, self.arm_of[cell.name], cell) for cell in self.cells}

    @cached_property
    def prompts(self) -> dict[str, dict[str, str]]:
        """By arm, then by task."""
        return {
            name: {task.id: ticket_prompt(task, arm) for task in self.tasks.values() if not arm.cannot_take(task)}
            for name, arm in self.arms.items()
        }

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
        cards = {cell.name: [cell.arm, cell.card_hash] for cell in self.cells}
        workspaces = [self.scaffolds, {cell.name: cell.files for cell in self.cells}] if self.scaffolds else []
        return hash_data([self.request([], 1, self.config.n, self.config.trial), cards, self.prompts, *workspaces])

    def first_requests(self) -> Iterator[tuple[Task, Cell, Request]]:
        """Sorted by task, cell and sample, so that the cells interleave.

        Here and in `repair_request`, a reply to another saved form of the card is copied to the request's key.
        """
        for task in self.tasks.values():
            for cell in sorted(self.cells, key=lambda cell: cell.name):
                if task.id not in cell.left_out:
                    messages = [Message("system", cell.card), Message("user", self.prompts[cell.arm][task.id])]
                    workspace = Workspace(self.scaffolds[task.id], cell.files) if task.kind == "project" else None
                    for sample in range(self.config.n):
                        request = self.request(messages, 1, sample, self.config.trial)
                        request = replace(request, workspace=workspace)
                        self._adopter.adopt(request, self._other_cards[cell.name])
                        yield task, cell, request

    def repair_request(self, first: Attempt) -> Request:
        task, arm, asked = self.tasks[first.judgement.task], self.arm_of[first.judgement.cell], first.reply.request
        messages = repair_messages(first, task, arm, blind=self.config.repair == "blind")
        workspace = asked.workspace and replace(asked.workspace, after=first.reply.checksum)
        request = replace(self.request(messages, 2, asked.sample, self.config.trial), workspace=workspace)
        self._adopter.adopt(request, self._other_cards[first.judgement.cell], first.reply)
        return request
