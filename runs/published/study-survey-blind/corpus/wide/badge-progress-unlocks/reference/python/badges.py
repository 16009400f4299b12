def unlockable(badge, held, points):
    if badge["name"] in held or points < badge["points"]:
        return False
    return all(name in held for name in badge["needs"])
