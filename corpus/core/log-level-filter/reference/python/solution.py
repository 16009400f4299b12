LEVELS = ["DEBUG", "INFO", "WARN", "ERROR"]


def filter_by_level(lines: list[str], minimum: str) -> list[str]:
    lowest = LEVELS.index(minimum.upper())
    kept = []
    showing = True
    for line in lines:
        for rank, level in enumerate(LEVELS):
            if line.startswith(f"[{level}]"):
                showing = rank >= lowest
        if showing:
            kept.append(line)
    return kept
