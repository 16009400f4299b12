def bunched_buses(arrivals, headway):
    ordered = sorted((second, vehicle) for vehicle, second in arrivals)
    pairs = []
    for i in range(1, len(ordered)):
        if (ordered[i][0] - ordered[i - 1][0]) * 4 < headway:
            pairs.append((ordered[i - 1][1], ordered[i][1]))
    return pairs
