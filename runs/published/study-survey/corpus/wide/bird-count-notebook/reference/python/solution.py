def bird_totals(notes):
    totals = {}
    previous = ""
    for note in notes:
        words = note.split()
        count = 1
        if words and words[-1].startswith("x") and words[-1][1:].isdigit():
            count = int(words.pop()[1:])
        species = " ".join(words).lower()
        if species == '"':
            species = previous
        if not species:
            raise ValueError("no species")
        totals[species] = totals.get(species, 0) + count
        previous = species
    return {species: total for species, total in totals.items() if total}
