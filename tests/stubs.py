"""Show that an arm can express tasks: a stub of each function must compile, and be called."""

import re

from msgspec.structs import replace

from coldpass.arms.render import signatures
from coldpass.judge.job import Job
from coldpass.records.tasks import NeutralTask
from judges import judge_with

BODIES = {
    "python": (r"(?m)^def .*:$", r"\g<0> raise ValueError"),
    "starlark": (r"(?m)^def .*:$", r"\g<0> fail('stub')"),
    "typescript": (r"(?m)^export function .*$", r"\g<0> { throw new Error(); }"),
    "go": (r"(?m)^func .*$", r"\g<0> { panic(0) }"),
    "rust": (r"(?m)^pub fn .*$", r"\g<0> { panic!() }"),
    "csharp": (r"(?m)^    public static .*\)$", r"\g<0> => throw new System.Exception();"),
    "vera": (
        r"(?m)^public fn (\w+)\((.*)-> .*\)$",
        lambda match: (
            f"{match[0]} requires(false) ensures(true) effects(<Diverge>) {{ {match[1]}({slots(match[2])}) }}"
        ),
    ),
}
"""What turns a signature into a function that rejects every input."""


def slots(parameters):
    return ", ".join(f"{kind}.0" for kind in re.findall(r"(@.*?) /\*", parameters))


def batches(tasks, size=60):
    """Tasks with no name in common, so that one compiler run can take them all."""
    groups = []
    for task in tasks:
        names = {name.lower().replace("_", "") for name in (*task.records, *(f.name for f in task.functions))}
        group = next((group for group in groups if len(group[1]) < size and not names & group[0]), None)
        if group is None:
            groups.append(group := (set(), []))
        group[0].update(names)
        group[1].append(task)
    return [members for _, members in groups]


def merged(tasks):
    """One task with the functions of all, and the smallest vector of each."""
    vectors = []
    for task in tasks:
        for function in task.functions:
            own = [vector for vector in task.vectors[:20] + task.vectors[-20:] if vector.call == function.name]
            own = own or [vector for vector in task.vectors if vector.call == function.name]
            vectors.append(replace(min(own, key=lambda vector: len(repr(vector))), expect=None, rejects=True))
    return NeutralTask(
        id=tasks[0].id,
        question=" ".join(task.id for task in tasks),
        tier="S",
        category="",
        ticket="",
        functions=[replace(function, module="solution") for task in tasks for function in task.functions],
        records={name: fields for task in tasks for name, fields in task.records.items()},
        vectors=vectors,
    )


def failing_stubs(arm, taken):
    def failures(tasks):
        task = merged(tasks)
        files = {path: re.sub(*BODIES[arm.name], code) for path, code in signatures(arm, task).items()}
        verdict = judge.pool.judge.verdict(Job(task, files, arm))
        if verdict.outcome == "pass":
            return []
        if len(tasks) == 1:
            return [f"{task.id}: {verdict.outcome}: {verdict.feedback[:400]}"]
        return failures(tasks[: len(tasks) // 2]) + failures(tasks[len(tasks) // 2 :])

    with judge_with(arm) as judge:
        return [failure for batch in batches(taken) for failure in failures(batch)]
