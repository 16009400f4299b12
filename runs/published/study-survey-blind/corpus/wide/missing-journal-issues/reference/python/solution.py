def missing_issues(held):
    if not held:
        return []
    present = set(held)
    return [number for number in range(min(held), max(held)) if number not in present]
