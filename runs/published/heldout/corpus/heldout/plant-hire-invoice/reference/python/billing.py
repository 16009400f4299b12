from typing import TypedDict

from ratecard import Rates, best_price
from yard import hire_spells


class HireLine(TypedDict):
    first_day: int
    last_day: int
    units: int
    cents: int


class HireInvoice(TypedDict):
    lines: list[HireLine]
    due_cents: int
    still_out: int


def hire_invoice(
    movements: list[tuple[int, int]], rates: Rates, holidays: list[int], through_day: int, billed_cents: int
) -> HireInvoice:
    lines: list[HireLine] = []
    still_out = 0
    for spell in hire_spells([(day, units) for day, units in movements if day <= through_day]):
        first, back, units = spell["first_day"], spell["return_day"], spell["units"]
        last = through_day if back is None else back - 1
        days = sum(day % 7 < 5 and day not in holidays for day in range(first, last + 1))
        if back is None:
            still_out += units
        else:
            days = max(days, 2)
        if cents := units * best_price(days, rates):
            lines.append({"first_day": first, "last_day": last, "units": units, "cents": cents})
    due = sum(line["cents"] for line in lines) - billed_cents
    return {"lines": lines, "due_cents": 0 if still_out and abs(due) < 500 else due, "still_out": still_out}
