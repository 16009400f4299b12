def count_offspring(mothers, animal, generations):
    if generations == 0:
        return 0
    total = 0
    for lamb, mother in mothers.items():
        if mother == animal:
            if not lamb.endswith("x"):
                total += 1
            total += count_offspring(mothers, lamb, generations - 1)
    return total
