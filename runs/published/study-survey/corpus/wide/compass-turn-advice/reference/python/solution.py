def turn_advice(heading, bearing):
    clockwise = (bearing - heading) % 360
    degrees = min(clockwise, 360 - clockwise)
    if degrees <= 5:
        return "ahead"
    if degrees == 180:
        return "turn round"
    side = "right" if degrees == clockwise else "left"
    return f"{side} {degrees}"
