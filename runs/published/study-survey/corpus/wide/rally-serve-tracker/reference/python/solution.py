def scoreboard(rallies, target):
    points = {"L": 0, "R": 0}
    server = "L"
    over = False
    for winner in rallies:
        if over or winner not in points:
            raise ValueError("bad rally")
        if winner == server:
            points[winner] += 1
        server = winner
        over = max(points.values()) >= target and abs(points["L"] - points["R"]) >= 2
    return {"left": points["L"], "right": points["R"], "server": server, "over": over}
