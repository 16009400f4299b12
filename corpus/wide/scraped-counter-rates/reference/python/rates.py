from scrape import read_sample


def per_second(lines):
    started = {}
    latest = {}
    growth = {}
    for line in lines:
        sample = read_sample(line)
        if sample is None:
            continue
        name, value = sample["name"], sample["value"]
        if name not in latest:
            started[name] = sample["at"]
        elif sample["at"] <= latest[name]["at"]:
            continue
        else:
            before = latest[name]["value"]
            growth[name] = growth.get(name, 0) + (value if value < before else value - before)
        latest[name] = sample
    return {name: grown / (latest[name]["at"] - started[name]) for name, grown in growth.items()}
