from typing import TypedDict


class Lot(TypedDict):
    code: str
    expiry_day: int
    units: int
    case_size: int


class StockRequest(TypedDict):
    customer: str
    units: int
    days_left: int
    fill_percent: int
    whole_cases: bool
    single_lot: bool


def choose(ranked: list[Lot], request: StockRequest) -> list[tuple[Lot, int]]:
    def can_give(lot: Lot, needed: int) -> int:
        units = min(lot["units"], needed)
        return units - units % lot["case_size"] if request["whole_cases"] else units

    needed = request["units"]
    if request["single_lot"]:
        ranked = sorted(ranked, key=lambda lot: -can_give(lot, needed))[:1]
    picks = []
    for lot in ranked:
        if units := can_give(lot, needed):
            picks.append((lot, units))
            needed -= units
    enough = sum(units for _, units in picks) * 100 >= request["units"] * request["fill_percent"]
    return picks if enough else []


def allocate(
    lots: list[Lot], requests: list[StockRequest], today: int, last_expiry: dict[str, int]
) -> list[list[tuple[str, int]]]:
    stock = [lot.copy() for lot in lots]
    sent = dict(last_expiry)
    result = []
    for request in requests:
        if request["units"] < 1 or not 0 <= request["fill_percent"] <= 100:
            raise ValueError("bad request")
        earliest = today + request["days_left"]
        earliest = max(earliest, sent.get(request["customer"], earliest))
        suitable = [lot for lot in stock if lot["expiry_day"] >= earliest]
        picks = choose(sorted(suitable, key=lambda lot: (lot["expiry_day"], lot["units"])), request)
        for lot, units in picks:
            lot["units"] -= units
            sent[request["customer"]] = lot["expiry_day"]
        result.append([(lot["code"], units) for lot, units in picks])
    return result
