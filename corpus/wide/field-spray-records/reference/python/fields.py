def hectares(strips):
    area = 0.0
    for near, far, distance in strips:
        usable = max(0.0, distance - 4)
        area += (near + far) / 2 * usable
    return area / 10000
