def clock(minutes):
    return f"{minutes // 60 % 24:02d}:{minutes % 60:02d}"


def board_rows(trains, now, rows):
    lines = []
    for train in sorted(trains, key=lambda t: t["planned"]):
        delay = train["delay"]
        leaves = train["planned"] + (10 if delay is None else delay)
        if leaves < now:
            continue
        platform = "--" if delay is None or train["platform"] is None else str(train["platform"])
        if delay is None:
            status = "Cancelled"
        elif delay < 2:
            status = "On time"
        else:
            status = "Exp " + clock(leaves)
        place = train["place"][:10].ljust(10)
        lines.append(f"{clock(train['planned'])} {place} {platform.rjust(2)} {status}")
    return lines[:rows]
