def repeating_unit(beads):
    for size in range(1, len(beads)):
        if beads[size:] == beads[:-size]:
            return beads[:size]
    return beads
