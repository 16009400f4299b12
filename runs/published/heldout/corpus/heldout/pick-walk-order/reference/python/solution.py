import re


def walk_order(bins: list[str]) -> list[str]:
    if not all(re.fullmatch(r"[A-Z](?!00)[0-9]{2}-[0-9]", code) for code in bins):
        raise ValueError("malformed bin code")
    bays: dict[str, set[str]] = {}
    for code in bins:
        bays.setdefault(code[0], set()).add(code.partition("-")[0])
    route: list[str] = []
    down = False
    for aisle in sorted(bays):
        for bay in sorted(bays[aisle], reverse=down):
            route += [f"{bay}-{shelf}" for shelf in "1234567890" if f"{bay}-{shelf}" in bins]
        down = not down
    return route
