def tapped_tempo(taps):
    recent = []
    for tap in taps:
        if recent and tap - recent[-1] > 2:
            recent = []
        recent = [*recent, tap][-5:]
    if len(recent) < 2:
        return None
    return 60 * (len(recent) - 1) / (recent[-1] - recent[0])
