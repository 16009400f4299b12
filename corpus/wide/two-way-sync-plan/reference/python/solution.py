def action_for(old, mine, theirs):
    if theirs == old:
        return "delete-there" if mine is None else "upload"
    if mine == old:
        return "delete-here" if theirs is None else "download"
    if theirs is None:
        return "upload"
    if mine is None:
        return "download"
    return "conflict"


def sync_plan(synced, here, there):
    lines = []
    for name in sorted(set(here) | set(there)):
        if here.get(name) != there.get(name):
            lines.append(action_for(synced.get(name), here.get(name), there.get(name)) + " " + name)
    return lines
