def mask_of(name, recipes, basics, path):
    if name in path:
        raise ValueError("circular recipe")
    if name not in recipes:
        if name not in basics:
            raise ValueError("unknown ingredient")
        return basics[name]
    mask = 0
    for part in recipes[name].split(","):
        inner = mask_of(part.removeprefix("~"), recipes, basics, [*path, name])
        if part.startswith("~"):
            inner = ((inner & 16383) | (inner >> 14)) << 14
        mask |= inner
    return mask


def dish_allergens(dish, recipes, basics):
    mask = mask_of(dish, recipes, basics, [])
    return mask & ~((mask & 16383) << 14)
