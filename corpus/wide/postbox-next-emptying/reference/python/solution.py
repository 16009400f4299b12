def hours_to_emptying(times, day, hour):
    waits = []
    for when_day, when_hour in times:
        wait = (when_day - day) * 24 + when_hour - hour
        waits.append(wait if wait > 0 else wait + 168)
    return min(waits) if waits else None
