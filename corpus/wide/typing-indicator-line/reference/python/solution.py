def typing_line(last_key, me, now):
    names = [name for name, at in last_key.items() if name != me and now - at < 5]
    names.sort(key=lambda name: (-last_key[name], name))
    if not names:
        return ""
    if len(names) == 1:
        return f"{names[0]} is typing"
    rest = names[1] if len(names) == 2 else f"{len(names) - 1} others"
    return f"{names[0]} and {rest} are typing"
