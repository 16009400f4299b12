def after_change(players, change):
    if change["leaving"] not in players or change["entering"] in players:
        raise ValueError("impossible change")
    return [change["entering"] if player == change["leaving"] else player for player in players]
