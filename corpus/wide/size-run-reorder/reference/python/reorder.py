from sizes import size_rank


def spell(rank):
    if rank == 0:
        return "M"
    return "X" * (abs(rank) - 1) + ("L" if rank > 0 else "S")


def reorder_note(stock, target, pack):
    totals = {}
    for label, units in stock.items():
        rank = size_rank(label)
        if rank is not None:
            totals[rank] = totals.get(rank, 0) + units
    parts = []
    for rank in sorted(totals):
        short = target - totals[rank]
        if short > 0:
            parts.append(f"{spell(rank)}={(short + pack - 1) // pack * pack}")
    return ", ".join(parts) or "none"
