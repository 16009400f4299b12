def resolve_conflicts(lines, choices):
    kept = []
    side = None
    done = 0
    for line in lines:
        if line.startswith("<<<"):
            if side is not None or done == len(choices):
                raise ValueError("unexpected conflict")
            side = "o"
        elif line == "===" and side is not None:
            if side == "t":
                raise ValueError("second divider")
            side = "t"
        elif line.startswith(">>>"):
            if side != "t":
                raise ValueError("unexpected closing marker")
            side = None
            done += 1
        elif side is None or choices[done] in (side, "b"):
            kept.append(line)
    if done != len(choices):
        raise ValueError("unfinished conflict or spare choices")
    return kept
