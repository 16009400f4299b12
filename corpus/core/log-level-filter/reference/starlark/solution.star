LEVELS = ["DEBUG", "INFO", "WARN", "ERROR"]

def filter_by_level(lines, minimum):
    lowest = LEVELS.index(minimum.upper())
    kept = []
    showing = True
    for line in lines:
        for rank, level in enumerate(LEVELS):
            if line.startswith("[%s]" % level):
                showing = rank >= lowest
        if showing:
            kept.append(line)
    return kept
