def expiry_field(typed):
    digits = "".join(c for c in typed if c.isdigit())
    if digits and (int(digits[0]) >= 2 or int(digits[:2]) >= 13):
        digits = "0" + digits
    if len(digits) < 2:
        return digits
    return digits[:2] + "/" + digits[2:4]
