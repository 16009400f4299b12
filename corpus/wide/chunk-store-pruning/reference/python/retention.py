def kept_days(snapshots, recent):
    kept = [snapshot["day"] for snapshot in snapshots if snapshot["pinned"]]
    loose = sorted((snapshot["day"] for snapshot in snapshots if not snapshot["pinned"]), reverse=True)
    kept += loose[:recent]
    weeks = {day // 7 for day in kept}
    for day in loose:
        if day // 7 not in weeks:
            weeks.add(day // 7)
            kept.append(day)
    return sorted(kept)
