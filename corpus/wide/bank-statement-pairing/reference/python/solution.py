def fits(line, entry, by_memo):
    if line["cents"] != entry["cents"]:
        return False
    if by_memo:
        return line["memo"] != "" and line["memo"] == entry["memo"]
    return 0 <= line["day"] - entry["day"] <= 3


def pair_entries(bank, books):
    result = [None] * len(bank)
    used = set()
    for by_memo in (True, False):
        for i, line in enumerate(bank):
            if result[i] is not None:
                continue
            options = []
            for j, entry in enumerate(books):
                if j not in used and fits(line, entry, by_memo):
                    options.append((abs(line["day"] - entry["day"]), j))
            if options:
                result[i] = min(options)[1]
                used.add(result[i])
    return result
