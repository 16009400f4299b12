def league_table(games, docked):
    rows = {}
    scored = {}
    for game in games:
        for side, other in (("home", "away"), ("away", "home")):
            team = game[side]
            margin = game[side + "_goals"] - game[other + "_goals"]
            row = rows.setdefault(team, {"team": team, "points": -docked.get(team, 0), "difference": 0})
            row["difference"] += margin
            scored[team] = scored.get(team, 0) + game[side + "_goals"]
            if margin > 0:
                row["points"] += 3
            elif margin == 0:
                row["points"] += 1
    return sorted(
        rows.values(), key=lambda row: (-row["points"], -row["difference"], -scored[row["team"]], row["team"])
    )
