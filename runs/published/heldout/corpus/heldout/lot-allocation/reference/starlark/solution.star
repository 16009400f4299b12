def can_give(lot, needed, request):
    units = min(lot["units"], needed)
    return units - units % lot["case_size"] if request["whole_cases"] else units

def choose(ranked, request):
    wanted = request["units"]
    if request["single_lot"]:
        ranked = sorted(ranked, key = lambda lot: -can_give(lot, wanted, request))[:1]
    picks = []
    taken = 0
    for lot in ranked:
        units = can_give(lot, wanted - taken, request)
        if units > 0:
            picks.append((lot, units))
            taken += units
    return picks if taken * 100 >= wanted * request["fill_percent"] else []

def allocate(lots, requests, today, last_expiry):
    stock = [dict(lot) for lot in lots]
    sent = dict(last_expiry)
    result = []
    for request in requests:
        if request["units"] < 1 or request["fill_percent"] < 0 or request["fill_percent"] > 100:
            fail("bad request")
        earliest = today + request["days_left"]
        earliest = max(earliest, sent.get(request["customer"], earliest))
        suitable = [lot for lot in stock if lot["expiry_day"] >= earliest]
        picks = choose(sorted(suitable, key = lambda lot: (lot["expiry_day"], lot["units"])), request)
        for lot, units in picks:
            lot["units"] -= units
            sent[request["customer"]] = lot["expiry_day"]
        result.append([(lot["code"], units) for lot, units in picks])
    return result
