def schema_changes(current, wanted):
    old = {column["name"]: column for column in current}
    added = []
    changed = []
    for column in wanted:
        name, kind = column["name"], column["kind"]
        previous = old.pop(name, None)
        if previous is None:
            added.append(f"ADD {name} {kind}" + ("" if column["nullable"] else " NOT NULL"))
            continue
        if previous["kind"] != kind:
            changed.append(f"CAST {name} {kind}")
        if previous["nullable"] != column["nullable"]:
            changed.append(("RELAX " if column["nullable"] else "REQUIRE ") + name)
    return added + changed + [f"DROP {name}" for name in sorted(old)]
