from retention import kept_days


def reclaim(snapshots, recent, sizes):
    days = kept_days(snapshots, recent)
    live = set()
    for snapshot in snapshots:
        if snapshot["day"] in days:
            live.update(snapshot["chunks"])
    garbage = [chunk for chunk in sizes if chunk not in live]
    garbage.sort(key=lambda chunk: (-sizes[chunk], chunk))
    return garbage, sum(sizes[chunk] for chunk in garbage)
