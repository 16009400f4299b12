def scan_gaps(manifest, loaded, held):
    wanted = set(manifest) - set(held)
    aboard = set(loaded)
    missing = sorted(wanted - aboard)
    extra = sorted(aboard - wanted)
    return missing, extra
