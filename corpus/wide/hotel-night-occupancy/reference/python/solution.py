def oversold_nights(stays, capacity, nights):
    result = []
    for night in range(nights):
        held = sum(s["rooms"] for s in stays if s["arrive"] <= night < s["depart"])
        if held > capacity:
            result.append((night, held - capacity))
    return result
