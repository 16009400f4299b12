load("selection.star", "needs_first", "select_jobs")

def by_priority(jobs):
    weights = {}
    for job in reversed(needs_first(jobs)):
        after = [weights[other["name"]] for other in jobs if job["name"] in other["needs"]]
        weights[job["name"]] = job["minutes"] + max([0] + after)
    return sorted(jobs, key = lambda job: (-weights[job["name"]], job["minutes"]))

def forecast(jobs, changed, pools):
    names = select_jobs(jobs, changed)
    queue = by_priority([job for job in jobs if job["name"] in names])
    if any([pools.get(job["pool"], 0) < 1 for job in queue]):
        fail("no runner for a job")
    starts = []
    ends = {}
    now = 0

    # Each round moves on to the next minute at which a job ends.
    for _ in queue:
        for job in queue:
            ready = all([need in ends and ends[need] <= now for need in job["needs"]])
            busy = [other for other in queue if other["pool"] == job["pool"] and ends.get(other["name"], 0) > now]
            if job["name"] not in ends and ready and len(busy) < pools[job["pool"]]:
                starts.append((job["name"], now))
                ends[job["name"]] = now + job["minutes"]
        if len(starts) == len(queue):
            break
        now = min([end for end in ends.values() if end > now])
    return starts
