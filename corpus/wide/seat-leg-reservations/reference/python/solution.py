def reserve_seats(seats, requests):
    masks = list(seats)
    given = []
    for board, leave in requests:
        if not 0 <= board < leave <= 16:
            raise ValueError("bad stops")
        legs = (1 << leave) - (1 << board)
        ends = ((legs << 1) | (legs >> 1)) & ~legs
        best = None
        for i, mask in enumerate(masks):
            if mask & legs:
                continue
            if best is None or (mask & ends).bit_count() > (masks[best] & ends).bit_count():
                best = i
        if best is not None:
            masks[best] |= legs
        given.append(best)
    return given, masks
