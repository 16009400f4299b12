def first_bad_kick(ticks, earliest, latest):
    for position in range(1, len(ticks)):
        passed = (ticks[position - 1] - ticks[position]) % 4294967296
        if not earliest <= passed <= latest:
            return position, passed
    return None
