def depth_below(usages, item, path):
    if item in path:
        raise ValueError("cycle")
    depth = 0
    for usage in usages:
        if usage["parent"] == item:
            depth = max(depth, 1 + depth_below(usages, usage["part"], [*path, item]))
    return depth


def build_depth(usages, item):
    return depth_below(usages, item, [])
