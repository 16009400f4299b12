def relay_switches(readings, goal, band, rest):
    switches = []
    heating = False
    for minute, reading in enumerate(readings):
        if heating:
            switch = reading is None or reading > goal + band
        else:
            rested = not switches or minute - switches[-1] >= rest
            switch = rested and reading is not None and reading < goal - band
        if switch:
            switches.append(minute)
            heating = not heating
    return switches
