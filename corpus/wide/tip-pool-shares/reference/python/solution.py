def share_tips(shifts, cash, note):
    points = {}
    for shift in shifts:
        earned = shift["minutes"] * (1 if shift["trainee"] else 2)
        if earned > 0:
            points[shift["name"]] = points.get(shift["name"], 0) + earned
    total = sum(points.values())
    shares = {name: cash * earned // (total * note) * note for name, earned in points.items()}
    left = cash - sum(shares.values())
    for name in sorted(points, key=lambda n: (points[n], n)):
        if left >= note:
            shares[name] += note
            left -= note
    if left > 0:
        shares["jar"] = left
    return shares
