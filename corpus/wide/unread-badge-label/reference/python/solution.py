def badge(channels, quiet):
    score = 0
    activity = False
    for channel in channels:
        unread = max(0, channel["newest"] - channel["last_read"])
        if channel["mode"] == "direct":
            score += unread
        elif channel["mode"] == "normal" or not quiet:
            score += len([number for number in channel["mentions"] if number > channel["last_read"]])
        if channel["mode"] == "normal" and unread > 0:
            activity = True
    if score > 99:
        return "99+"
    if score > 0:
        return str(score)
    return "*" if activity and not quiet else None
