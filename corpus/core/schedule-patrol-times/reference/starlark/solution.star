def patrol_times(shift_minutes, window_minutes, gap_minutes, random):
    if shift_minutes < 0 or gap_minutes < 0 or window_minutes < 1:
        fail("out of range")
    picks = []
    for start in range(0, shift_minutes, window_minutes):
        earliest = max(start, picks[-1] + gap_minutes) if picks else start
        stop = min(start + window_minutes, shift_minutes)
        if earliest < stop:
            picks.append(earliest + int(random["draws"][len(picks)] * (stop - earliest)))
    return picks
