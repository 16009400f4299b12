"""The last stage. It alone runs the report's code, so a new layout of the report runs no other stage again."""

from itertools import pairwise, zip_longest

import msgspec

from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.pipeline import inputs
from coldpass.pipeline.finished import mark_finished
from coldpass.project.config import read_params
from coldpass.project.layout import Project
from coldpass.records.replies import Request
from coldpass.records.runs import Cell, Run, Sample
from coldpass.records.tasks import Task
from coldpass.report.write import write_report
from coldpass.runs.folder import (
    read_samples,
    write_json,
)
from coldpass.runs.study import Study
from coldpass.verdicts.deterministic import framework_bugs


def report(project: Project) -> None:
    study = Study(project, read_params(project))
    inputs.confirm(study, "generate", inputs.generate_inputs(study))
    _require_own_records(study)
    given, epoch = inputs.read(project, "report")
    run = msgspec.convert(given["run"], Run)
    write_report(run, lambda: read_samples(project.current), project.current)
    write_json(project.current / "run.json", run)
    mark_finished(project, hash_data(given), epoch)
    if bugs := framework_bugs(run.deterministic):
        raise Problem(f"{bugs}\nThe report is in runs/current/report.html.")


def _require_own_records(study: Study) -> None:
    """Each planned sample needs exactly one record, made for this run's own request."""
    folder = study.project.current
    for planned, sample in zip_longest(study.first_requests(), read_samples(folder)):
        if planned is None or sample is None or not _answers(study, sample, *planned):
            where = f"{planned[0].id} in {planned[1].name}" if planned else f"{sample.task} in {sample.cell}"
            raise Problem(
                f"The records of {where} in {folder} are not those that this run asked for, so it has no rate. "
                "`coldpass run` writes them again from the store."
            )


def _answers(study: Study, sample: Sample, task: Task, cell: Cell, request: Request) -> bool:
    if (sample.task, sample.cell, sample.first.reply.key) != (task.id, cell.name, request.key):
        return False
    for failed, repair in pairwise(sample.attempts):
        if repair.reply.key != study.repair_request(failed).key:
            return False
    return all(attempt.reply.intact and attempt.judgement.intact for attempt in sample.attempts)
