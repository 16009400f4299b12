from patterns import label_fits


def add(totals, payer, cents):
    if cents > 0:
        totals[payer] = totals.get(payer, 0) + cents


def split_folio(charges, routes):
    totals = {}
    used = [0] * len(routes)
    for charge in charges:
        left = charge["cents"]
        for i, route in enumerate(routes):
            if not label_fits(route["pattern"], charge["label"]):
                continue
            part = left if route["cap"] is None else min(left, route["cap"] - used[i])
            used[i] += part
            left -= part
            add(totals, route["payer"], part)
        add(totals, "guest", left)
    return totals
