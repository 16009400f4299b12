def tool_swaps(jobs, slots):
    loaded = set()
    uses = {}
    notes = []
    for job in jobs:
        needed = set(job["tools"])
        if len(needed) > slots:
            notes.append("skip " + job["code"])
            continue
        for tool in sorted(needed - loaded):
            if len(loaded) < slots:
                notes.append("+" + tool)
            else:
                old = min(loaded - needed, key=lambda t: (uses[t], t))
                loaded.remove(old)
                notes.append(old + ">" + tool)
            loaded.add(tool)
        for tool in needed:
            uses[tool] = uses.get(tool, 0) + 1
    return notes
