def latency_at(buckets, total, percent):
    counts = [count for _, count in buckets]
    if not buckets or not 1 <= percent <= 100:
        raise ValueError("bad request")
    if counts != sorted(counts) or counts[-1] > total:
        raise ValueError("inconsistent counts")
    if total == 0:
        return None
    lower = below = 0
    for bound, count in buckets:
        if count * 100 >= total * percent:
            share = (total * percent / 100 - below) / (count - below)
            return lower + share * (bound - lower)
        lower, below = bound, count
    return float(lower)
