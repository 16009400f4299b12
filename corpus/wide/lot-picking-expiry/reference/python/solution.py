def pick_lots(lots, wanted, earliest):
    usable = []
    for lot in lots:
        if lot["units"] > 0 and (lot["expires"] is None or lot["expires"] >= earliest):
            usable.append(lot)
    if wanted <= 0 or sum(lot["units"] for lot in usable) < wanted:
        raise ValueError("cannot fill")
    usable.sort(key=lambda lot: (lot["expires"] is None, lot["expires"], lot["code"]))
    for lot in usable:
        if lot["units"] >= wanted:
            return [(lot["code"], wanted)]
    taken = []
    for lot in usable:
        units = min(wanted, lot["units"])
        if units > 0:
            taken.append((lot["code"], units))
        wanted -= units
    return taken
