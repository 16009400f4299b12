def segment_hours(start, segment):
    if segment["rate"] <= 0 or segment["hold"] < 0:
        raise ValueError("bad segment")
    return abs(segment["target"] - start) / segment["rate"] + segment["hold"]
