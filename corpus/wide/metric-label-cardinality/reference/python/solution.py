def noisy_labels(series, limit):
    values = {}
    for labels in series:
        for name, value in labels.items():
            if value:
                values.setdefault(name, set()).add(value)
    noisy = [(name, len(seen)) for name, seen in values.items() if len(seen) > limit]
    return sorted(noisy, key=lambda pair: (-pair[1], pair[0]))
