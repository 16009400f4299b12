"""The small files that preflight writes, so that DVC sees a change to anything that a later stage depends on."""

from typing import Any

import msgspec

from coldpass.errors import Problem
from coldpass.hashing import hash_data, hash_file
from coldpass.project.code import REPORT_CODE, code_hash, stage_code
from coldpass.project.layout import Project
from coldpass.records.runs import Deterministic
from coldpass.runs.describe import describe
from coldpass.runs.folder import write_json
from coldpass.runs.reply_file import reply_file
from coldpass.runs.study import Study
from coldpass.verdicts.pool import JudgePool


def generate_inputs(study: Study) -> dict[str, Any]:
    inputs = {"requests": study.asked, "code": code_hash(*stage_code())}
    path = reply_file(study.project, study.config.model)
    if path and path.exists():
        inputs["supplied"] = hash_file(path)
    return inputs


def judge_inputs(study: Study, pool: JudgePool) -> dict[str, Any]:
    return {
        "questions": hash_data({task.id: task.question for task in study.tasks.values()}),
        "arms": {
            name: hash_data([pool.arm_keys[name], arm.tags, arm.config.fixer]) for name, arm in study.arms.items()
        },
        "code": code_hash(*stage_code()),
    }


def repair_inputs(study: Study, pool: JudgePool) -> dict[str, Any]:
    repair = {"repair": study.config.repair, "attempts": study.config.most_attempts}
    return {**repair, **generate_inputs(study), "judge": judge_inputs(study, pool)}


def report_inputs(study: Study, pool: JudgePool, untried: set[str], judged: list[Deterministic]) -> dict[str, Any]:
    run = msgspec.structs.replace(describe(study, pool.toolchains), untried=sorted(untried), deterministic=judged)
    return {"run": run, "code": code_hash(*stage_code(), *REPORT_CODE)}


def write(project: Project, stage: str, inputs: dict[str, Any], epoch: str) -> None:
    write_json(project.current / "inputs" / f"{stage}.json", {**inputs, "epoch": epoch})


def read(project: Project, stage: str) -> tuple[dict[str, Any], str]:
    """The stage's inputs as preflight wrote them, and their epoch."""
    path = project.current / "inputs" / f"{stage}.json"
    if not path.exists():
        raise Problem(f"Preflight has not passed, so {stage} cannot run. Run `coldpass run` or `dvc repro` again.")
    inputs = msgspec.json.decode(path.read_bytes())
    epoch = inputs.pop("epoch", "")
    return inputs, epoch


def confirm(study: Study, stage: str, inputs: dict[str, Any]) -> None:
    """`dvc repro -s` skips preflight, and files can be edited while a run goes on."""
    if read(study.project, stage)[0] != msgspec.to_builtins(inputs):
        raise Problem(f"What {stage} depends on has changed since preflight. Run `coldpass run` or `dvc repro` again.")
