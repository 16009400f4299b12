from lineup import after_change


def credit(played, players, minutes):
    if minutes < 0:
        raise ValueError("out of order")
    for player in players:
        played[player] = played.get(player, 0) + minutes


def minutes_played(starters, changes, length):
    played = {}
    players = starters
    now = 0
    for change in changes:
        credit(played, players, change["minute"] - now)
        players = after_change(players, change)
        now = change["minute"]
    credit(played, players, length - now)
    return played
