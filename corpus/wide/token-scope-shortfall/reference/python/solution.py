def missing_scopes(granted, needed):
    levels = ["read", "write", "admin"]
    held = set(granted.split())
    missing = set()
    for scope in needed:
        resource, level = scope.split(":")
        enough = levels[levels.index(level) :]
        if not any(f"{resource}:{high}" in held or f"all:{high}" in held for high in enough):
            missing.add(scope)
    return sorted(missing)
