def shift_rates(shift_minutes, breaks, runs):
    planned = shift_minutes - breaks
    real = [run for run in runs if run["minutes"] >= 5]
    minutes = sum(run["minutes"] for run in real)
    if planned <= 0 or minutes > planned:
        return None
    earned = made = good = 0.0
    for run in real:
        ideal = run["made"] * run["ideal_seconds"]
        earned += min(ideal, run["minutes"] * 60)
        made += ideal
        good += (run["made"] - run["scrap"]) * run["ideal_seconds"]
    return {
        "uptime": minutes / planned,
        "pace": earned / (minutes * 60) if real else None,
        "quality": good / made if made > 0 else None,
    }
