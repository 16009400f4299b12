def budget_left(target, hours):
    if not 0 < target < 100 or any(failed > requests for requests, failed in hours):
        raise ValueError("bad target or counts")
    total = sum(requests for requests, _ in hours)
    if total == 0:
        return 1.0
    failures = sum(failed for _, failed in hours)
    return 1 - failures / (total * (100 - target) / 100)
