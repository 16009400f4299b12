def apply_potion(status, grants, cures, immune):
    after = (status | grants & ~immune) & ~cures
    return after, bin(after ^ status).count("1")
