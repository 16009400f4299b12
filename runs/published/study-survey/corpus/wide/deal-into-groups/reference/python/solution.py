def snake_groups(ranked, groups):
    if groups < 1:
        raise ValueError("no groups")
    dealt = [[] for _ in range(groups)]
    for at, pupil in enumerate(ranked):
        turn = at % (2 * groups)
        dealt[min(turn, 2 * groups - 1 - turn)].append(pupil)
    return dealt
