load("cycles.star", "renewal_day")
load("proration.star", "day_number", "unused_cents")


def issue(account, day, reason, charge):
    owed = account["balance"] + charge
    collected = owed if owed >= 100 or reason == "closing" else 0
    account["balance"] = owed - collected
    account["invoices"].append(
        {"day": day, "reason": reason, "collected_cents": collected, "balance_cents": account["balance"]}
    )


def renew_through(account, last_day):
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


def apply_change(account, change):
    day, kind, cents = (change["day"], change["kind"], change["cents"])
    if kind == "credit":
        account["balance"] -= cents
    elif kind == "plan":
        account["next_price"] = cents
        if cents > account["price"] and (not account["ended"]):
            starts = renewal_day(account["anchor"], account["periods"] - 1)
            ends = renewal_day(account["anchor"], account["periods"])
            charge = unused_cents(cents, starts, ends, day) - unused_cents(account["price"], starts, ends, day)
            issue(account, day, "upgrade", charge)
            account["price"] = cents
    else:
        account["cancelled"] = kind == "cancel"
        if kind == "resume" and account["ended"]:
            account["anchor"], account["periods"], account["ended"] = (day, 0, False)


def bill_subscription(first_day, price_cents, changes, through):
    if any([c["day"] < first_day or c["kind"] not in ["plan", "credit", "cancel", "resume"] for c in changes]):
        fail("bad change")
    account = {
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
