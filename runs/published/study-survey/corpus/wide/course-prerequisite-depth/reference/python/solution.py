def terms(needs, course, path):
    if course in path:
        raise ValueError("circular")
    longest = 0
    for later, earlier in needs:
        if later == course:
            longest = max(longest, terms(needs, earlier, [*path, course]))
    return longest + 1


def terms_needed(needs, course):
    return terms(needs, course, [])
