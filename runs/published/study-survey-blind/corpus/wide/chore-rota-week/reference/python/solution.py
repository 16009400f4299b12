def chore_rota(people, chores, week):
    if not people:
        raise ValueError("nobody")
    return {chore: people[(at + week) % len(people)] for at, chore in enumerate(chores)}
