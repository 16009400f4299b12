def track_bookmark(offset, edits):
    for edit in edits:
        if offset >= edit["start"] + edit["removed"]:
            offset += edit["inserted"] - edit["removed"]
        elif offset >= edit["start"]:
            return None
    return offset
