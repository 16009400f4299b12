"""`run.json` of a study: what is measured, and with what. It is published, so it holds no path of this machine."""

import os
import re
from collections.abc import Mapping
from typing import Any

import msgspec

from coldpass import __version__
from coldpass.arms.arm import Arm
from coldpass.hashing import hash_bytes, hash_data
from coldpass.records import FORMAT, ArmFacts, Run, Task, TaskFacts
from coldpass.runs.judging import Judging
from coldpass.runs.study import Study

PATH = "<path>"
_ABSOLUTE = re.compile(r"""((?:^|[\s=,(:])(?:-[A-Za-z]|file://)?)(?:~\w*)?/[\w.][^\s'",;:)]*|(['"])~?/[\w.][^'"]*""")
"""A word that is a path, alone, after `=` or after an option's letter; or one in quotes, which may hold spaces."""
_UNMEASURED = ("price", "stream", "cache", "batch", "retries", "timeout_seconds", "writable", "credentials")


def describe(study: Study, judging: Judging) -> Run:
    config, request = study.config, study.request([], 1, 0, 0)
    model = {key: value for key, value in msgspec.to_builtins(config.model).items() if key not in _UNMEASURED}
    return Run(
        format=FORMAT,
        coldpass=__version__,
        provider=config.model.provider,
        model=request.model if study.cells else "no model",
        settings=request.settings if study.cells else {},
        suite=study.suite.name,
        heldout=study.suite.heldout,
        seal=hash_data({task.id: task.question for task in study.suite.tasks.values()}),
        suite_size=len(study.suite.tasks),
        tasks=[task_facts(task) for task in study.tasks.values()],
        cells=study.cells,
        arms=describe_arms(study.arms, judging),
        n=config.n,
        trial=config.trial,
        repair=config.repair,
        sandbox=config.sandbox,
        source=request.source,
        config={"model": without_paths(model), "card": list(config.card)},
        failed_in=config.selected_from,
        weights=config.score,
        not_run=study.not_run,
    )


def task_facts(task: Task) -> TaskFacts:
    bad = sum(vector.rejects for vector in task.vectors)
    return TaskFacts(task.id, task.question, task.tier, task.category, bad, len(task.vectors) - bad, task.defect)


def describe_arms(arms: Mapping[str, Arm], judging: Judging) -> dict[str, ArmFacts]:
    return {
        name: ArmFacts(
            language=arm.config.language,
            version=without_paths(judging.toolchains[name].version),
            fingerprint=judging.toolchains[name].fingerprint,
            fixer=bool(arm.config.fixer),
            error_class=arm.config.patterns.error_class,
            config={layer.name: without_paths(msgspec.to_builtins(layer.config)) for layer in arm.chain},
            files={
                f"arms/{layer.name}/{path}": hash_bytes(text.encode())
                for layer in arm.chain
                for path, text in sorted(layer.files.items())
            },
            rejections=any(layer.config.patterns.rejection for layer in arm.chain),
            constructs=arm.config.constructs,
        )
        for name, arm in arms.items()
    }


def without_paths(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: without_paths(member) for key, member in value.items()}
    if isinstance(value, list):
        return [without_paths(member) for member in value]
    if not isinstance(value, str):
        return value
    if " " in value and os.path.isabs(os.path.expanduser(value)) and os.path.exists(os.path.expanduser(value)):
        return PATH
    return _ABSOLUTE.sub(rf"\1\2{PATH}", value)
