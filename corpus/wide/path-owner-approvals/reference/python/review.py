from owners import owners_of


def still_needed(rules, paths, author, approvers):
    counts = {}
    for path in paths:
        reviewers = set(owners_of(rules, path)) - {author}
        if reviewers & set(approvers):
            continue
        for name in reviewers:
            counts[name] = counts.get(name, 0) + 1
    return sorted(counts, key=lambda name: (-counts[name], name))
