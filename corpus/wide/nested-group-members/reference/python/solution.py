def gather(entries_by_name, name, trail):
    if name not in entries_by_name or name in trail:
        raise ValueError("unknown or circular group")
    users = set()
    barred = set()
    for entry in entries_by_name[name]:
        if entry.startswith("@"):
            users |= gather(entries_by_name, entry[1:], [*trail, name])
        elif entry.startswith("-"):
            barred.add(entry[1:])
        else:
            users.add(entry)
    return users - barred


def members_of(groups, name):
    return sorted(gather({group["name"]: group["entries"] for group in groups}, name, []))
