def stitch_effect(stitch):
    if stitch == "yo":
        return 0, 1
    if stitch == "dec":
        return 2, 1
    count = stitch[1:] or "1"
    if stitch[:1] not in ("k", "p") or not count.isdigit():
        raise ValueError("unknown stitch")
    return int(count), int(count)
