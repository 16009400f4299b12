def reading_streak(days_read, today):
    current = 0
    best = 0
    freezes = 0
    for day in range(1, today + 1):
        if day in days_read:
            current += 1
            best = max(best, current)
            if current % 3 == 0:
                freezes = min(2, freezes + 1)
        elif day == today:
            break
        elif freezes:
            freezes -= 1
        else:
            current = 0
    return {"current": current, "best": best, "freezes": freezes}
