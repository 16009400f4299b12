def pages_sent(tiers, away, acked_at, rounds):
    lines = []
    minute = 0
    for _ in range(rounds):
        for tier in tiers:
            present = [name for name in tier["people"] if name not in away]
            if not present:
                continue
            if acked_at is not None and minute >= acked_at:
                return lines
            lines.append(f"{minute // 60}:{minute % 60:02d} " + "+".join(present))
            minute += tier["wait"]
    return lines
