from typing import TypedDict


class Contract(TypedDict):
    tiers: list[tuple[int, int]]
    advance: int
    reserve_percent: int
    minimum_payment: int


class Period(TypedDict):
    sold: int
    returned: int
    clearance: int
    licence_cents: int


class Statement(TypedDict):
    earned: int
    reserve: int
    paid: int
    balance: int


def lifetime_royalty(tiers: list[tuple[int, int]], copies: int) -> int:
    parts = []
    for threshold, rate in reversed(tiers):
        parts.append(max(copies - threshold, 0) * rate)
        copies = min(copies, threshold)
    return sum(parts)


def royalty_statements(contract: Contract, periods: list[Period], closing: bool) -> list[Statement]:
    tiers = contract["tiers"]
    thresholds = [threshold for threshold, _ in tiers]
    if thresholds[:1] != [0] or thresholds != sorted(set(thresholds)):
        raise ValueError("bad tiers")
    statements: list[Statement] = []
    copies = older = newer = 0
    balance = -contract["advance"]
    for number, period in enumerate(periods, 1):
        before = lifetime_royalty(tiers, copies)
        copies += period["sold"] - period["returned"]
        if copies < 0:
            raise ValueError("more returns than sales")
        after = lifetime_royalty(tiers, copies)
        royalty = after - before + period["clearance"] * (lifetime_royalty(tiers, copies + 1) - after) // 2
        earned = royalty + period["licence_cents"]
        held = -(-max(royalty, 0) * contract["reserve_percent"] // 100)
        # A loss reaches the newer holding only once the older one, released now anyway, is used up.
        kept = max(newer + min(older + royalty, 0), 0)
        last = closing and number == len(periods)
        balance += earned + older + newer
        older, newer = (0, 0) if last else (kept, held)
        balance -= older + newer
        paid = balance if balance >= contract["minimum_payment"] or last else 0
        paid = max(paid, 0)
        balance -= paid
        statements.append({"earned": earned, "reserve": older + newer, "paid": paid, "balance": balance})
    return statements
