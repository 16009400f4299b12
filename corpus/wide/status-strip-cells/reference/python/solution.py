def status_strip(probes, per_cell):
    strip = ""
    for stop in range(len(probes), 0, -per_cell):
        cell = probes[max(0, stop - per_cell) : stop]
        mark = "x" if False in cell else "?"
        if True in cell:
            mark = "~" if False in cell else "+"
        strip = mark + strip
    return strip
