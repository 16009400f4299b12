load("ratecard.star", "best_price")
load("yard.star", "hire_spells")

def hire_invoice(movements, rates, holidays, through_day, billed_cents):
    lines = []
    still_out = 0
    due = -billed_cents
    for spell in hire_spells([(day, units) for day, units in movements if day <= through_day]):
        first, back, units = spell["first_day"], spell["return_day"], spell["units"]
        last = through_day if back == None else back - 1
        days = len([day for day in range(first, last + 1) if day % 7 < 5 and day not in holidays])
        if back == None:
            still_out += units
        else:
            days = max(days, 2)
        cents = units * best_price(days, rates)
        if cents > 0:
            lines.append({"first_day": first, "last_day": last, "units": units, "cents": cents})
            due += cents
    return {"lines": lines, "due_cents": 0 if still_out > 0 and abs(due) < 500 else due, "still_out": still_out}
