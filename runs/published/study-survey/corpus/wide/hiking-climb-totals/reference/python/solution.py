def total_climb(heights, noise):
    ascent = 0
    descent = 0
    anchor = None
    for height in heights:
        if anchor is None:
            anchor = height
        if abs(height - anchor) > noise:
            ascent += max(0, height - anchor)
            descent += max(0, anchor - height)
            anchor = height
    return ascent, descent
