from segments import segment_hours


def hours_above(start, segments, limit):
    hours = 0.0
    for segment in segments:
        upper_part = segment | {"target": max(segment["target"], limit)}
        hours += segment_hours(max(start, limit), upper_part)
        if segment["target"] <= limit:
            hours -= segment["hold"]
        start = segment["target"]
    return hours
