def offer_host(leases, client, wanted, low, high, now):
    held = set()
    expired = []
    for lease in leases:
        if not low <= lease["host"] <= high:
            continue
        if lease["client"] == client:
            return lease["host"]
        held.add(lease["host"])
        if lease["expires"] <= now:
            expired.append((lease["expires"], lease["host"]))
    unused = [host for host in range(low, high + 1) if host not in held]
    if wanted in unused or any(host == wanted for _, host in expired):
        return wanted
    if unused:
        return unused[0]
    return min(expired)[1] if expired else None
