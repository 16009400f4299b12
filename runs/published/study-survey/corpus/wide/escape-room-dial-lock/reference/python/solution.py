def dial_stops(moves, marks):
    stops = []
    position = 0
    previous = None
    for move in moves.replace("R", ",R").replace("L", ",L").split(","):
        if previous is None and not move:
            continue
        if move[0] not in "RL" or not move[1:].isdigit() or "," in moves:
            raise ValueError("bad move")
        if move[0] == previous:
            stops.pop()
        steps = int(move[1:])
        position += steps if move[0] == "R" else -steps
        stops.append(position % marks)
        previous = move[0]
    return stops
