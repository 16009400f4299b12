"""A config, worked out: its tasks, arms and cells, and the requests that they make."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from coldpass.arms.arm import Arm, load_arm
from coldpass.arms.cards import ABLATION, cells_of
from coldpass.arms.config import ArmConfig
from coldpass.corpus.load import Suite, load_suite
from coldpass.corpus.seal import read_sealed
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.models.request import request_maker
from coldpass.records import Cell, Message, Request, Task
from coldpass.runs.config import Config, parse_arm
from coldpass.runs.project import Project
from coldpass.runs.prompts import ticket_prompt


def load_arms(project: Project, config: Config, names: Iterable[str] | None = None) -> dict[str, Arm]:
    """The config's arms, or the named ones. One that the config does not choose is read from conf/arm/."""

    def config_of(name: str) -> ArmConfig:
        if name in config.arm:
            return config.arm[name]
        import yaml
        from omegaconf import OmegaConf
        from omegaconf.errors import OmegaConfBaseException

        try:
            return parse_arm(name, OmegaConf.to_object(OmegaConf.load(project.root / f"conf/arm/{name}.yaml")))
        except FileNotFoundError:
            raise Problem(f"There is no arm named {name}. conf/arm/ has: {', '.join(arm_names(project))}.") from None
        except (yaml.YAMLError, OmegaConfBaseException, UnicodeDecodeError) as error:
            raise Problem(f"conf/arm/{name}.yaml: {error}") from None

    return {name: load_arm(project.root, name, config_of) for name in (config.arm if names is None else names)}


def arm_names(project: Project) -> list[str]:
    return sorted(path.stem for path in project.root.glob("conf/arm/*.yaml"))


def sealed_suite(project: Project, name: str) -> Suite:
    return load_suite(name, read_sealed(project.root, name)[name])


class Study:
    def __init__(self, project: Project, config: Config) -> None:
        self.project, self.config = project, config
        self.suite = sealed_suite(project, config.suite)
        if self.suite.heldout and ABLATION in config.card:
            raise Problem(f"The suite {config.suite} is held out, so no card is tuned on it. Ablate on another suite.")
        chosen = self.suite.select(config.tasks, config.tiers)
        arms = load_arms(project, config)
        cells = [cell for arm in arms.values() for cell in cells_of(project.root, arm, list(config.card), chosen)]
        self.cells = [cell for cell in cells if len(cell.left_out) < len(chosen)]
        if not self.cells:
            why = f"{cells[0].arm} cannot take {chosen[0].id}: {cells[0].left_out[chosen[0].id]}" if cells else ""
            raise Problem(f"There is nothing to run: {why or 'none of the chosen arms has one of the chosen cards'}.")
        self.tasks = {task.id: task for task in chosen if any(task.id not in cell.left_out for cell in self.cells)}
        self.arms = {cell.arm: arms[cell.arm] for cell in self.cells}
        self.arm_of = {cell.name: arms[cell.arm] for cell in self.cells}
        if len(self.arm_of) < len(self.cells):
            raise Problem("Two cells have one name. Rename the arm that is called like another arm's card variant.")
        self.unused = [name for name in arms if name not in self.arms]
        """Chosen arms that have no chosen card, or can take no chosen task."""
        self.request = request_maker(config.model)

    @cached_property
    def prompts(self) -> dict[str, dict[str, str]]:
        """By arm, then by task."""
        return {
            name: {task.id: ticket_prompt(task, arm) for task in self.tasks.values() if not arm.cannot_take(task)}
            for name, arm in self.arms.items()
        }

    @cached_property
    def asked(self) -> str:
        """One hash for all first requests."""
        cards = {cell.name: [cell.arm, cell.card_hash] for cell in self.cells}
        return hash_data([self.request([], 1, self.config.n, self.config.trial), cards, self.prompts])

    def first_requests(self) -> Iterator[tuple[Task, Cell, Request]]:
        """Sorted by task, cell and sample, so that the cells interleave."""
        for task in self.tasks.values():
            for cell in sorted(self.cells, key=lambda cell: cell.name):
                if task.id not in cell.left_out:
                    messages = [Message("system", cell.card), Message("user", self.prompts[cell.arm][task.id])]
                    for sample in range(self.config.n):
                        yield task, cell, self.request(messages, 1, sample, self.config.trial)
