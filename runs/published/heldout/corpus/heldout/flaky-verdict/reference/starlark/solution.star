def verdict(runs):
    colours = {}
    for commit, outcome in runs:
        if outcome == "skip":
            continue
        if outcome not in ("pass", "fail"):
            fail("unknown outcome")
        colour = "G" if outcome == "pass" else "R"
        if colours.setdefault(commit, colour) != colour:
            colours[commit] = "M"
    recent = "".join(colours.values()[-5:])
    if not recent:
        return "unknown"
    if recent.endswith("RR"):
        return "broken"
    if "M" in recent or "GRG" in recent:
        return "flaky"
    return "suspect" if recent.endswith("R") else "healthy"
