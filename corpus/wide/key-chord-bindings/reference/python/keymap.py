from chords import normal_chord


def run_keys(bindings, presses):
    commands = {}
    for sequence, command in bindings:
        commands[tuple(normal_chord(chord) for chord in sequence.split(" "))] = command
    emitted = []
    pending = ()
    for press in presses:
        pending = (*pending, normal_chord(press))
        if pending in commands:
            emitted.append(commands[pending])
            pending = ()
        elif not any(sequence[: len(pending)] == pending for sequence in commands):
            emitted.append("beep")
            pending = ()
    return emitted
