def new_rating(own, other, result, games):
    expected = min(0.9, max(0.1, 0.5 + (own - other) / 800))
    if games < 10:
        factor = 40
    elif own >= 2000:
        factor = 10
    else:
        factor = 20
    return max(100.0, own + factor * (result - expected))
