from bitfield import put_field


def bus_writes(word, layout, changes):
    by_name = {spec["name"]: spec for spec in layout}
    writes = []
    for name, value in changes:
        if name not in by_name:
            raise ValueError("unknown field")
        updated = put_field(word, by_name[name], value)
        if updated != word:
            writes.append(f"0x{updated:08X}")
        word = updated
    return writes
