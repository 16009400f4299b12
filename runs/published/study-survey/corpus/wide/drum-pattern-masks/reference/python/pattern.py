def step_mask(steps):
    steps = steps.replace("|", "")
    if len(steps) != 8 or set(steps) - {"x", "."}:
        raise ValueError("bad row")
    mask = 0
    for step in steps:
        mask = mask << 1 | (step == "x")
    return mask
