def effective_mask(initial, overrides):
    if initial & 128:
        return 255
    allowed = denied = 0
    for allow, deny in overrides:
        allowed |= allow
        denied |= deny
    mask = (initial & ~denied) | allowed
    return mask if mask & 1 else 0
