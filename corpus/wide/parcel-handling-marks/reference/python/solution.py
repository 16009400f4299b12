def carton_marks(items):
    if not items:
        return 0
    warnings = 0
    permissions = 240
    for item in items:
        warnings |= item & 15
        permissions &= item
    if warnings & 1 and permissions & 16:
        permissions -= 16
    return warnings | permissions
