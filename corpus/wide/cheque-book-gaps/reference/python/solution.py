def outstanding_cheques(first, cleared, cancelled):
    ours = [n for n in cleared if first <= n < first + 25]
    if not ours:
        return []
    settled = set(ours) | set(cancelled)
    return [n for n in range(first, max(ours)) if n not in settled]
