def dive_score(marks, difficulty):
    if len(marks) < 3 or min(marks) < 0 or max(marks) > 10:
        raise ValueError("bad marks")
    dropped = 2 if len(marks) >= 5 else 1
    kept = sorted(marks)[dropped:-dropped]
    return sum(kept) / len(kept) * 3 * difficulty
