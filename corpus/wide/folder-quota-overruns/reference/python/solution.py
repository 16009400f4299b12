def passed_up(folders, folder, found):
    usage = folder["own"]
    for child in folders:
        if child["parent"] == folder["id"]:
            usage += passed_up(folders, child, found)
    quota = folder["quota"]
    if quota is not None and usage > quota:
        found.append((folder["id"], usage - quota))
        return quota
    return usage


def overruns(folders):
    found = []
    for folder in folders:
        if folder["parent"] is None:
            passed_up(folders, folder, found)
    return sorted(found, key=lambda pair: (-pair[1], pair[0]))
