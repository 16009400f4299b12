"""From a suite's bytes to its tasks."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from msgspec.structs import replace

from coldpass.corpus.files import SuiteFile
from coldpass.corpus.parse import Content, by_folder, parse_yaml
from coldpass.corpus.question import question_of
from coldpass.corpus.task_folder import TaskFolder
from coldpass.errors import Problem
from coldpass.records.files import Files
from coldpass.records.tasks import Task


@dataclass(frozen=True)
class Suite:
    name: str
    heldout: bool
    tasks: dict[str, Task]
    references: dict[str, dict[str, Files]]
    """By task, then by arm."""
    public: bool = False
    members: tuple["Suite", ...] = ()
    """The suites that this one combines, if it does."""

    def folder_of(self, task: Task) -> str:
        if self.members:
            return f"corpus/{task.id}"
        return f"corpus/{self.name}/{task.id}"

    def select(self, globs: Sequence[str] = (), tiers: Sequence[str] = (), features: Sequence[str] = ()) -> list[Task]:
        chosen = set()
        for glob in globs or ["*"]:
            matches = {task.id for task in self.tasks.values() if _matches(task, glob)}
            if not matches:
                raise Problem(f"No task of the suite {self.name} matches `{glob}`. `coldpass tasks` lists them.")
            chosen |= matches
        tasks = [task for task in self.tasks.values() if task.id in chosen]
        if tiers:
            tasks = [task for task in tasks if task.tier in tiers]
        if not tasks:
            raise Problem(f"None of the chosen tasks of the suite {self.name} has the tier {' or '.join(tiers)}.")
        for feature in features:
            if not any(feature in task.features for task in tasks):
                known = ", ".join(sorted({name for task in tasks for name in task.features})) or "none"
                raise Problem(
                    f"No chosen task of the suite {self.name} has the feature `{feature}`. They have: {known}."
                )
        if features:
            tasks = [task for task in tasks if not set(features).isdisjoint(task.features)]
        return tasks


def _matches(task: Task, glob: str) -> bool:
    return any(fnmatchcase(name, glob) for name in (task.id, *task.aliases))


def combine(suites: Sequence[Suite]) -> Suite:
    """Join several suites into one. Each task then goes by `SUITE/ID`, and keeps its own id as an alias."""
    if len(suites) == 1:
        return suites[0]
    tasks = {}
    references = {}
    for suite in suites:
        for task in suite.tasks.values():
            name = f"{suite.name}/{task.id}"
            tasks[name] = replace(task, id=name, aliases=[task.id, *task.aliases])
            references[name] = suite.references[task.id]
    return Suite(
        name="+".join(suite.name for suite in suites),
        heldout=any(suite.heldout for suite in suites),
        tasks=dict(sorted(tasks.items())),
        references=references,
        members=tuple(suites),
    )


def load_suite(name: str, content: Content, *, draft: bool = False) -> Suite:
    """In a draft a vector may lack its answer; its `expect` is then UNSET."""
    folders = by_folder(content)
    if not folders:
        raise Problem(f"There is no suite named {name}: corpus/{name}/ holds no task. `coldpass tasks` lists suites.")
    about = parse_yaml(content.get("suite.yaml", b""), f"corpus/{name}/suite.yaml", SuiteFile)
    tasks = {}
    references = {}
    names_in_use = set(folders)
    for task_id in sorted(folders):
        folder = TaskFolder(name, task_id, folders[task_id])
        task = folder.load(signatures=about.signatures, draft=draft)
        tasks[task_id] = replace(task, question=question_of(task))
        references[task_id] = folder.references()
        taken = names_in_use.intersection(task.aliases) - {task_id}
        if taken:
            raise Problem(f"{folder.where}/task.yaml: the alias {taken.pop()} already names another task.")
        names_in_use.update(task.aliases)
    return Suite(name, about.role == "heldout", tasks, references, about.public)
