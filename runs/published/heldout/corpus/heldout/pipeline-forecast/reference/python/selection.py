from typing import TypedDict

from watching import is_triggered


class Job(TypedDict):
    name: str
    minutes: int
    needs: list[str]
    watches: list[str]
    pool: str
    follows: bool


def needs_first(jobs: list[Job]) -> list[Job]:
    ordered: dict[str, Job] = {}
    for _ in jobs:
        ordered |= {job["name"]: job for job in jobs if all(need in ordered for need in job["needs"])}
    if len(ordered) != len(jobs):
        raise ValueError("duplicate name, unknown need or circle of needs")
    return list(ordered.values())


def select_jobs(jobs: list[Job], changed: list[str]) -> list[str]:
    ordered = needs_first(jobs)
    chosen: set[str] = set()
    for job in ordered:
        if is_triggered(job["watches"], changed) or (job["follows"] and chosen.intersection(job["needs"])):
            chosen.add(job["name"])
    for job in reversed(ordered):
        if job["name"] in chosen:
            chosen.update(job["needs"])
    return [job["name"] for job in jobs if job["name"] in chosen]
