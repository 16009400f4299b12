from bitmap import free_extents


def claim(octets, count):
    if not 0 <= count <= sum(length for _, length in free_extents(octets)):
        raise ValueError("bad count")
    result = list(octets)
    while count > 0:
        extents = free_extents(result)
        roomy = [extent for extent in extents if extent[1] >= count]
        start, length = min(roomy, key=lambda e: e[1]) if roomy else max(extents, key=lambda e: e[1])
        taken = min(length, count)
        for block in range(start, start + taken):
            result[block // 8] |= 1 << (block % 8)
        count -= taken
    return result
