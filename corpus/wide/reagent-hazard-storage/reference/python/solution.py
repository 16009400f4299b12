def conflict(hazards, present, clashes):
    return any((a in hazards and b in present) or (b in hazards and a in present) for a, b in clashes)


def shelve_bottles(bottles, clashes, cabinets):
    room = list(cabinets)
    present = [set() for _ in cabinets]
    places = []
    for bottle in bottles:
        hazards = set(bottle["hazards"])
        possible = []
        for i in range(len(room)):
            if room[i] >= bottle["litres"] and not conflict(hazards, present[i], clashes):
                possible.append(i)
        choices = [i for i in possible if hazards & present[i]] or possible
        if not choices:
            places.append(None)
            continue
        chosen = choices[0]
        room[chosen] -= bottle["litres"]
        present[chosen] |= hazards
        places.append(chosen + 1)
    return places
