def commit_point(applied, voters):
    if not voters or len(set(voters)) != len(voters):
        raise ValueError("bad voters")
    reached = sorted((applied.get(name, 0) for name in voters), reverse=True)
    return reached[len(voters) // 2]
