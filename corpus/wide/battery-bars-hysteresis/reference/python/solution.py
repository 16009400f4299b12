def battery_bars(readings, bars):
    shown = []
    for reading in readings:
        level = 3300 + 200 * bars
        if bars < 4 and reading >= level + 230:
            bars += 1
        elif bars > 0 and reading < level:
            bars -= 1
        shown.append(bars)
    return shown
