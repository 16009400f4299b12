def dispatch(agents, jobs):
    free = [agent["slots"] for agent in agents]
    tags = [set(agent["tags"]) for agent in agents]
    names = []
    for job in jobs:
        able = []
        for index, offered in enumerate(tags):
            if free[index] > 0 and set(job) <= offered:
                able.append((len(offered), -free[index], index))
        if not able:
            names.append(None)
            continue
        chosen = min(able)[2]
        free[chosen] -= 1
        names.append(agents[chosen]["name"])
    return names
