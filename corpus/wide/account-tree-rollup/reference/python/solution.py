def amount_text(total):
    if total == 0:
        return "nil"
    return f"{total} Dr" if total > 0 else f"{-total} Cr"


def branch(accounts, parent, indent):
    total = 0
    lines = []
    children = [a for a in accounts if a["parent"] == parent]
    for account in sorted(children, key=lambda a: a["name"]):
        below, inner = branch(accounts, account["name"], indent + "  ")
        amount = account["balance"] + below
        if inner or account["balance"] != 0:
            lines.append(f"{indent}{account['name']}: {amount_text(amount)}")
            lines.extend(inner)
        total += amount
    return total, lines


def rollup_lines(accounts):
    return branch(accounts, None, "")[1]
