def next_turns(fighters, turns):
    if not any(fighter["speed"] for fighter in fighters):
        return []
    gauges = [0 for _ in fighters]
    order = []
    while len(order) < turns:
        for at, fighter in enumerate(fighters):
            gauges[at] += fighter["speed"]
        for at in sorted(range(len(fighters)), key=lambda at: -gauges[at]):
            if gauges[at] >= 100:
                gauges[at] -= 100
                order.append(fighters[at]["name"])
    return order[:turns]
