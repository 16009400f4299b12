def panel_states(events):
    active = latched = muted = 0
    states = []
    for action, mask in events:
        if not 0 <= mask <= 255:
            raise ValueError("bad mask")
        if action == "raise":
            active |= mask
        elif action == "clear":
            active &= ~mask
        elif action == "ack":
            latched &= ~mask | active
        elif action == "mute":
            muted ^= mask & 127
        else:
            raise ValueError("unknown action")
        latched |= active & ~muted
        states.append((latched & ~muted) + (256 if active else 0))
    return states
