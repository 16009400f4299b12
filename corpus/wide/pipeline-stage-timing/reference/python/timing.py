def finish(by_name, name, trail):
    if name not in by_name or name in trail:
        raise ValueError("unknown or circular need")
    step = by_name[name]
    start = 0
    for need in step["needs"]:
        start = max(start, finish(by_name, need, [*trail, name]))
    return start + step["seconds"]


def finish_times(steps):
    by_name = {step["name"]: step for step in steps}
    return {name: finish(by_name, name, []) for name in by_name}
