def quote_stay(calendar, arrive, nights):
    if nights < 1 or arrive < 0 or arrive + nights > len(calendar):
        raise ValueError("outside the calendar")
    if calendar[arrive]["no_arrival"]:
        raise ValueError("closed to arrival")
    total = 1500 if nights == 1 else 0
    block = []
    for night in calendar[arrive : arrive + nights]:
        if night["cents"] is None or nights < night["min_stay"]:
            raise ValueError("not for sale")
        total += night["cents"]
        block.append(night["cents"])
        if len(block) == 4:
            total -= min(block) // 2
            block = []
    return total
