def tank_losses(milkings, capacity, every):
    level = collected = lost = 0
    for number, litres in enumerate(milkings, 1):
        poured = min(litres, capacity - level)
        level += poured
        lost += litres - poured
        if number % every == 0 and level >= 100:
            collected += level
            level = 0
    return collected, lost
