def free_extents(octets):
    extents = []
    for block in range(len(octets) * 8):
        if octets[block // 8] >> (block % 8) & 1:
            continue
        if extents and sum(extents[-1]) == block:
            start, length = extents.pop()
            extents.append((start, length + 1))
        else:
            extents.append((block, 1))
    return extents
