def put_field(word, spec, value):
    span = 1 << spec["width"]
    lowest = -(span // 2) if spec["has_sign"] else 0
    if not lowest <= value < lowest + span:
        raise ValueError("value does not fit")
    mask = (span - 1) << spec["shift"]
    return (word & ~mask) | ((value % span) << spec["shift"])
