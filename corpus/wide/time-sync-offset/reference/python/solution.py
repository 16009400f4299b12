def clock_offset(sent, received, replied, returned):
    held = replied - received
    delay = returned - sent - held
    if held < 0 or delay < 0:
        raise ValueError("impossible timestamps")
    twice = received - sent + replied - returned
    half = abs(twice) // 2
    return (-half if twice < 0 else half), delay
