def cutting_plan(pieces, plank, kerf):
    planks = []
    for piece in sorted(pieces, reverse=True):
        if not 0 < piece <= plank:
            raise ValueError("bad piece")
        spare = [plank - sum(cuts) - kerf * len(cuts) - piece for cuts in planks]
        fitting = [left for left in spare if left >= 0]
        if fitting:
            planks[spare.index(min(fitting))].append(piece)
        else:
            planks.append([piece])
    return planks
