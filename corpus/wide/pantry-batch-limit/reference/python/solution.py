def batch_limit(recipe, pantry):
    best = None
    for name in sorted(recipe):
        if name == "water" or recipe[name] == 0:
            continue
        batches = pantry.get(name, 0) // recipe[name]
        if best is None or batches < best[1]:
            best = (name, batches)
    return best
