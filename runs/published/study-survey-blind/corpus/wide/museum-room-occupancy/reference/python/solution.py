def peak_visitors(scans):
    whereabouts = {}
    peaks = {}
    for scan in scans:
        room = scan["room"]
        whereabouts[scan["visitor"]] = room
        if room is not None:
            present = list(whereabouts.values()).count(room)
            peaks[room] = max(peaks.get(room, present), present)
    return peaks
