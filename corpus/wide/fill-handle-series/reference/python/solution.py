def fill_down(seed, count):
    places = [index for index, c in enumerate(seed) if c.isdigit()]
    if not places:
        return [seed] * count
    stop = places[-1] + 1
    head = seed[:stop].rstrip("0123456789")
    digits = seed[len(head) : stop]
    return [head + str(int(digits) + step).zfill(len(digits)) + seed[stop:] for step in range(1, count + 1)]
