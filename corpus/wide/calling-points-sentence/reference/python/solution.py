def announce_stops(stops, here):
    if here in stops:
        stops = stops[stops.index(here) + 1 :]
    if not stops:
        return "This train terminates here."
    if len(stops) == 1:
        return f"Calling at {stops[0]} only."
    return "Calling at " + ", ".join(stops[:-1]) + " and " + stops[-1] + "."
