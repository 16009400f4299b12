from selection import Job, needs_first, select_jobs


def forecast(jobs: list[Job], changed: list[str], pools: dict[str, int]) -> list[tuple[str, int]]:
    names = select_jobs(jobs, changed)
    running = [job for job in jobs if job["name"] in names]
    if any(pools.get(job["pool"], 0) < 1 for job in running):
        raise ValueError("no runner for a job")
    weights: dict[str, int] = {}
    for job in reversed(needs_first(running)):
        after = [weights[other["name"]] for other in running if job["name"] in other["needs"]]
        weights[job["name"]] = job["minutes"] + max(after, default=0)
    running.sort(key=lambda job: (-weights[job["name"]], job["minutes"]))
    starts: dict[str, int] = {}
    for now in range(sum(job["minutes"] for job in running)):
        for job in running:
            busy = {
                other["name"]: other["pool"]
                for other in running
                if other["name"] in starts and starts[other["name"]] + other["minutes"] > now
            }
            ready = all(need in starts and need not in busy for need in job["needs"])
            if ready and list(busy.values()).count(job["pool"]) < pools[job["pool"]]:
                starts.setdefault(job["name"], now)
    return list(starts.items())
