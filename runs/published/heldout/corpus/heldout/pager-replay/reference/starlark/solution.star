def is_quiet(minute, quiet):
    return any([first <= minute and minute < stop for first, stop in quiet])

def replay_pages(policy, signals, quiet, horizon):
    minutes = [signal[0] for signal in signals]
    if not policy["levels"] or minutes != sorted(minutes):
        fail("no levels, or signals out of order")
    words_at = {}
    for minute, word in signals:
        if word not in ("fire", "ack", "resolve"):
            fail("unknown signal")
        words_at.setdefault(minute, []).append(word)

    ladder = policy["levels"] * policy["rounds"]
    pages = []
    state = "closed"
    current = 0
    reopen_by = None
    pending = None
    for now in range(horizon + 1):
        for word in words_at.get(now, []):
            if word == "fire" and state == "closed":
                if reopen_by == None or now > reopen_by:
                    current = 0
                state = "open"
                pending = {"due": now, "rung": current}
            elif word == "ack" and state == "open":
                state = "snoozed"
                pending = {"due": now + policy["snooze_minutes"], "rung": current}
            elif word == "resolve" and state != "closed":
                state = "closed"
                pending = None
                reopen_by = now + policy["reopen_minutes"]
        if pending and pending["due"] <= now and not is_quiet(now, quiet):
            state = "open"
            current = pending["rung"]
            person, wait = ladder[current]
            pages.append((now, person))
            pending = {"due": now + wait, "rung": current + 1} if current + 1 < len(ladder) else None
    return pages
