def whole_percents(counts):
    total = sum(counts)
    if total == 0:
        return counts
    percents = [count * 100 // total for count in counts]
    by_loss = sorted(range(len(counts)), key=lambda at: -(counts[at] * 100 % total))
    for at in by_loss[: 100 - sum(percents)]:
        percents[at] += 1
    return percents
