def find_storms(rain, dry_gap, least):
    spans = []
    dry = dry_gap
    for hour, amount in enumerate(rain):
        if amount == 0:
            dry += 1
        elif amount == -1:
            dry = dry_gap
        else:
            start = hour if dry >= dry_gap else spans.pop()[0]
            spans.append((start, hour))
            dry = 0
    storms = []
    for start, last in spans:
        part = rain[start : last + 1]
        peak = max(sum(part[i : i + 2]) for i in range(len(part)))
        if sum(part) >= least:
            storms.append({"start": start, "hours": len(part), "total": sum(part), "peak": peak})
    return storms
