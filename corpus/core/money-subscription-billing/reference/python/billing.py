from typing import TypedDict

from cycles import renewal_day
from proration import day_number, unused_cents


class Change(TypedDict):
    day: str
    kind: str
    cents: int


class Invoice(TypedDict):
    day: str
    reason: str
    collected_cents: int
    balance_cents: int


class Account(TypedDict):
    anchor: str
    periods: int
    price: int
    next_price: int
    cancelled: bool
    ended: bool
    balance: int
    invoices: list[Invoice]


def issue(account: Account, day: str, reason: str, charge: int) -> None:
    owed = account["balance"] + charge
    collected = owed if owed >= 100 or reason == "closing" else 0
    account["balance"] = owed - collected
    account["invoices"].append(
        {"day": day, "reason": reason, "collected_cents": collected, "balance_cents": account["balance"]}
    )


def renew_through(account: Account, last_day: str) -> None:
    # Renewals are never more frequent than days.
    for _ in range(day_number(account["anchor"]), day_number(last_day) + 1):
        day = renewal_day(account["anchor"], account["periods"])
        if account["ended"] or day > last_day:
            return
        account["price"] = account["next_price"]
        account["periods"] += 1
        account["ended"] = account["cancelled"]
        if not account["ended"]:
            issue(account, day, "renewal", account["price"])
        elif account["balance"] > 0:
            issue(account, day, "closing", 0)


def apply_change(account: Account, change: Change) -> None:
    day, kind, cents = change["day"], change["kind"], change["cents"]
    if kind == "credit":
        account["balance"] -= cents
    elif kind == "plan":
        account["next_price"] = cents
        if cents > account["price"] and not account["ended"]:
            starts = renewal_day(account["anchor"], account["periods"] - 1)
            ends = renewal_day(account["anchor"], account["periods"])
            charge = unused_cents(cents, starts, ends, day) - unused_cents(account["price"], starts, ends, day)
            issue(account, day, "upgrade", charge)
            account["price"] = cents
    else:
        account["cancelled"] = kind == "cancel"
        if kind == "resume" and account["ended"]:
            account["anchor"], account["periods"], account["ended"] = day, 0, False


def bill_subscription(first_day: str, price_cents: int, changes: list[Change], through: str) -> list[Invoice]:
    if any(c["day"] < first_day or c["kind"] not in ["plan", "credit", "cancel", "resume"] for c in changes):
        raise ValueError("bad change")
    account: Account = {
        "anchor": first_day,
        "periods": 0,
        "price": price_cents,
        "next_price": price_cents,
        "cancelled": False,
        "ended": False,
        "balance": 0,
        "invoices": [],
    }
    for change in sorted(changes, key=lambda change: change["day"]):
        if change["day"] <= through:
            renew_through(account, change["day"])
            apply_change(account, change)
    renew_through(account, through)
    return account["invoices"]
