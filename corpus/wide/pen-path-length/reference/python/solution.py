import math


def ink_length(path):
    words = path.split()
    pen = home = (0, 0)
    total = 0.0
    while words:
        command = words.pop(0)
        if command == "Z":
            goal = home
        elif command in ("M", "m", "L", "l") and len(words) >= 2 and not any(w.isalpha() for w in words[:2]):
            goal = (int(words.pop(0)), int(words.pop(0)))
            if command.islower():
                goal = (pen[0] + goal[0], pen[1] + goal[1])
        else:
            raise ValueError("bad command")
        if command in ("M", "m"):
            home = goal
        else:
            total += math.dist(pen, goal)
        pen = goal
    return total
