from tax import tax_inside


def total_tax(sums, rates):
    return sum(tax_inside(gross, rates[code]) for code, gross in sums.items())


def prepare_return(vouchers, rates, blocked):
    sales = {}
    purchases = {}
    unknown = []
    for voucher in vouchers:
        code = voucher["code"]
        if code not in rates:
            if code not in unknown:
                unknown.append(code)
        elif voucher["sale"]:
            sales[code] = sales.get(code, 0) + voucher["gross"]
        elif code not in blocked:
            purchases[code] = purchases.get(code, 0) + voucher["gross"]
    collected = total_tax(sales, rates)
    reclaimed = total_tax(purchases, rates)
    payable = (collected - reclaimed) // 100 * 100
    return {"collected": collected, "reclaimed": reclaimed, "payable": payable, "unknown": unknown}
