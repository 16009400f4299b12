def collapse_repeats(lines):
    runs = []
    previous = None
    for line in lines:
        message = line.partition(" ")[2]
        if not message or message != previous:
            runs.append([])
        runs[-1].append(line)
        previous = message
    result = []
    for run in runs:
        if len(run) < 3:
            result.extend(run)
        else:
            stamp = run[-1].partition(" ")[0]
            result.extend([run[0], "%s last message repeated %s times" % (stamp, len(run) - 1)])
    return result
