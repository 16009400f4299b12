load("watching.star", "is_triggered")

def needs_first(jobs):
    """Returns the jobs, each after all that it needs."""
    ordered = {}
    for _ in jobs:
        ordered.update({job["name"]: job for job in jobs if all([need in ordered for need in job["needs"]])})
    if len(ordered) != len(jobs):
        fail("duplicate name, unknown need or circle of needs")
    return ordered.values()

def select_jobs(jobs, changed):
    ordered = needs_first(jobs)
    chosen = []
    for job in ordered:
        follows_affected = job["follows"] and any([need in chosen for need in job["needs"]])
        if is_triggered(job["watches"], changed) or follows_affected:
            chosen.append(job["name"])
    for job in reversed(ordered):
        if job["name"] in chosen:
            chosen.extend(job["needs"])
    return [job["name"] for job in jobs if job["name"] in chosen]
