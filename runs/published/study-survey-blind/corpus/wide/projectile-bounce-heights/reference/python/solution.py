def bounce_heights(height, keep, floor):
    heights = []
    for _ in range(6):
        height *= keep * keep
        if height >= floor:
            heights.append(height)
    return heights
