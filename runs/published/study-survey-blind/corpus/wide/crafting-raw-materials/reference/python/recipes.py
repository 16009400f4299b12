def ingredients(recipe):
    counts = {}
    for entry in recipe.split(","):
        words = entry.split()
        if words:
            count = int(words[0]) if len(words) == 2 else 1
            counts[words[-1]] = counts.get(words[-1], 0) + count
    return counts
