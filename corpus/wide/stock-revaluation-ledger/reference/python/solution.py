def stock_value(moves):
    held = 0
    value = 0
    issued = 0
    for units, cents in moves:
        if units == 0:
            if held == 0:
                raise ValueError("nothing to revalue")
            value += cents
        elif units > 0:
            if cents < 0:
                raise ValueError("negative price")
            held += units
            value += units * cents
        else:
            if -units > held:
                raise ValueError("not enough stock")
            cost = abs(value) * -units // held
            if value < 0:
                cost = -cost
            held += units
            value -= cost
            issued += cost
    return held, value, issued
