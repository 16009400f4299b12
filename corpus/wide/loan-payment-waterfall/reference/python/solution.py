def apply_payment(instalments, today, cents):
    if cents < 0:
        raise ValueError("negative payment")
    rows = sorted((dict(row) for row in instalments), key=lambda row: row["due"])
    due = [row for row in rows if row["due"] <= today]
    steps = [(row, "fees") for row in due]
    for row in due:
        steps.append((row, "interest"))
        steps.append((row, "principal"))
    for row in reversed(rows[len(due) :]):
        steps.append((row, "principal"))
    for row, part in steps:
        paid = min(cents, row[part])
        row[part] -= paid
        cents -= paid
    if cents > 0:
        raise ValueError("overpayment")
    return [row for row in rows if row["fees"] or row["interest"] or row["principal"]]
