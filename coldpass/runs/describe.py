"""`run.json` of a study: what is measured, and with what. It is published, so it holds no path of this machine."""

import os
import re
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from coldpass import __version__
from coldpass.arms.arm import Arm
from coldpass.arms.toolchain import Toolchain
from coldpass.hashing import hash_bytes, hash_data
from coldpass.models.config import ModelConfig
from coldpass.models.keys.literal_keys import SHORTEST_SECRET
from coldpass.records.base import FORMAT
from coldpass.records.replies import UNKNOWN_PROMPT_SOURCE
from coldpass.records.runs import ArmFacts, Run, SuiteFacts, TaskFacts
from coldpass.records.tasks import Task
from coldpass.runs.study import Study

PATH = "<path>"
WITHHELD = "<withheld>"
_ABSOLUTE = re.compile(r"""((?:^|[\s=,(:])(?:-[A-Za-z]|file://)?)(?:~\w*)?/[\w.][^\s'",;:)]*|(['"])~?/[\w.][^'"]*""")
"""A word that is a path, alone, after `=` or after an option's letter; or one in quotes, which may hold spaces."""
_UNMEASURED = ("price", "stream", "cache", "batch", "retries", "timeout_seconds", "writable", "credentials")
_PRIVATE = ("headers_env", "not_secret")
_ADDRESS = re.compile(r"""(https?://)(?:[^\s/@"']*@)?([^\s/?#"']+)([^\s"']*)""")
_LONG_WORD = re.compile(rf"(?<![\w$/+-])(?<!\$\{{)\w[\w/+-]{{{SHORTEST_SECRET - 1},}}")
"""Long enough to be a key, and neither an option nor a variable."""


def describe(study: Study, toolchains: Mapping[str, Toolchain]) -> Run:
    config = study.config
    request = study.request([], 1, 0, 0)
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
        arms=describe_arms(study.arms, toolchains),
        n=config.n,
        trial=config.trial,
        repair=config.repair,
        sandbox=config.sandbox,
        source=UNKNOWN_PROMPT_SOURCE if study.old_results else request.source,
        config={"model": describe_model(config.model), "card": list(config.card)},
        failed_in=config.selected_from,
        weights=config.score,
        not_run=study.not_run,
        repair_rounds=config.repair_rounds,
        suites=[SuiteFacts(suite.name, suite.heldout, suite.public) for suite in study.suite.members or [study.suite]],
    )


def describe_model(model: ModelConfig) -> dict[str, Any]:
    settings = msgspec.to_builtins(model)
    shown: dict[str, Any] = without_paths({key: settings[key] for key in settings if key not in _UNMEASURED + _PRIVATE})
    if model.reads_file:  # To move the file changes nothing that was measured.
        shown.pop("path", None)
    if shown.get("command"):
        shown["command"] = _outline(shown["command"], [model.id, *model.not_secret])
    return shown


def _outline(command: str, public: list[str | None]) -> str:
    """A reader needs the programs, their options and the hosts. Any other long word could be a key."""

    def address(match: re.Match[str]) -> str:
        scheme, host, rest = match.groups()
        return f"{scheme}{host}/{WITHHELD}" if rest.strip("/") else scheme + host

    def word(match: re.Match[str]) -> str:
        before = match.string[: match.start()]
        is_name = match.string.startswith("=", match.end()) and match[0].isupper()
        is_program = not before.strip() or before.rstrip().endswith(("|", ";", "&&"))
        if is_name or is_program or any(match[0] in text for text in public if text):
            return match[0]
        return WITHHELD

    return _LONG_WORD.sub(word, _ADDRESS.sub(address, command))


def task_facts(task: Task) -> TaskFacts:
    facts = TaskFacts(task.id, task.question, task.tier, task.category, features=task.features)
    if task.kind == "project":
        return replace(facts, defect=task.defect)
    if task.kind == "neutral":
        bad = [vector for vector in task.vectors if vector.rejects]
        return replace(facts, bad_inputs=len(bad), good_inputs=len(task.vectors) - len(bad))
    return facts


def describe_arms(arms: Mapping[str, Arm], toolchains: Mapping[str, Toolchain]) -> dict[str, ArmFacts]:
    return {
        name: ArmFacts(
            language=arm.config.language,
            version=without_paths(toolchains[name].version),
            fingerprint=toolchains[name].fingerprint,
            fixer=bool(arm.config.fixer),
            error_class=arm.config.patterns.error_class,
            config={layer.name: without_paths(msgspec.to_builtins(layer.config)) for layer in arm.chain},
            files=_file_hashes(arm),
            rejections=any(layer.config.patterns.rejection for layer in arm.chain),
            constructs=arm.config.constructs,
            checkout=toolchains[name].checkout,
        )
        for name, arm in arms.items()
    }


def _file_hashes(arm: Arm) -> dict[str, str]:
    hashes = {}
    for layer in arm.chain:
        for path, text in sorted(layer.files.items()):
            hashes[f"arms/{layer.name}/{path}"] = hash_bytes(text.encode())
    return hashes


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
