def move_focus(enabled, current, presses):
    stops = [position for position, on in enumerate(enabled) if on]
    if not stops:
        return None
    if presses == 0:
        return current
    before = len([position for position in stops if position < current])
    if presses > 0 and not enabled[current]:
        before -= 1
    return stops[(before + presses) % len(stops)]
