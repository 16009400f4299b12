def key_workers(crew, running):
    names = set()
    for station in running:
        able = [worker["name"] for worker in crew if station in worker["stations"]]
        if len(able) == 1:
            names.add(able[0])
    return sorted(names)
