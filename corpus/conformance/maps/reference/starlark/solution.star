def with_entry(counts, key, n):
    return counts | {key: n}
