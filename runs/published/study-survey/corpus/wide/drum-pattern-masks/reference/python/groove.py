from pattern import step_mask


def busy_steps(rows, swing):
    once = 0
    twice = 0
    for at, row in enumerate(rows):
        mask = step_mask(row)
        if at % 2:
            mask = mask >> swing | mask << (8 - swing)
        twice |= once & mask
        once |= mask
    return [step for step in range(8) if twice & (128 >> step)]
