from goods import read_goods


def rate_for(code, rates):
    while code:
        if code in rates:
            return rates[code]
        code = code[:-1]
    return 5


def duty_by_chapter(lines, rates, free_limit):
    items = [read_goods(line) for line in lines]
    if sum(item["count"] * item["cents"] for item in items) <= free_limit:
        return {}
    totals = {}
    for item in items:
        duty = item["count"] * item["cents"] * rate_for(item["code"], rates) // 100
        chapter = item["code"][:2]
        if duty > 0:
            totals[chapter] = totals.get(chapter, 0) + duty
    return totals
