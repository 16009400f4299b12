NOTES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]


def moved(part, steps):
    if part[:1] not in NOTES:
        raise ValueError("no root")
    note = NOTES.index(part[0])
    quality = part[1:]
    if quality.startswith(("#", "b")):
        note += 1 if quality[0] == "#" else -1
        quality = quality[1:]
    return NOTES[(note + steps) % 12] + quality


def transpose(chords, steps):
    return ["/".join(moved(part, steps) for part in chord.split("/", 1)) for chord in chords]
