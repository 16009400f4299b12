def bursts(times, gap):
    groups = []
    for time in sorted(times):
        if groups and time - groups[-1][-1] <= gap:
            groups[-1].append(time)
        else:
            groups.append([time])
    return [group for group in groups if len(group) >= 2]
