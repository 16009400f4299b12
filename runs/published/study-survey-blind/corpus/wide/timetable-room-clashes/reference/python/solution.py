def clashes(lessons):
    found = set()
    for at, one in enumerate(lessons):
        for other in lessons[:at]:
            if one["day"] != other["day"] or one["first"] > other["last"] or other["first"] > one["last"]:
                continue
            pair = "/".join(sorted([one["subject"], other["subject"]]))
            for field in ("room", "teacher"):
                if one[field] and one[field] == other[field]:
                    found.add(f"{field} {pair}")
    return sorted(found)
