def decode_tag(word):
    check = 0
    for shift in (4, 8, 12):
        check ^= (word >> shift) & 15
    depot = word >> 11
    if check != word & 15 or depot == 0:
        return None
    return {"depot": depot, "route": (word >> 5) & 63, "express": word & 16 != 0}
