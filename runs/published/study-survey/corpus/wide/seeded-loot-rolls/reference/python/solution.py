def loot_rolls(seed, count, sides):
    state = seed
    rolls = []
    for _ in range(count):
        state = (state * 69069 + 12345) % 2**32
        rolls.append((state >> 16) % sides + 1)
    return rolls
