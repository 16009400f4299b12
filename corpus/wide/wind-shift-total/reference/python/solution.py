def net_veer(bearings):
    known = [b for b in bearings if b is not None]
    total = 0
    for i in range(1, len(known)):
        turn = (known[i] - known[i - 1]) % 360
        total += turn - 360 if turn > 180 else turn
    return total
