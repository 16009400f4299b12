PERCENT = {"checkup": 100, "basic": 80, "major": 50}
KINDS = ["checkup", "basic", "major"]

def account_of(accounts, member, year):
    return accounts.setdefault((member, year), {"checkups": 0, "deducted": 0, "paid": 0})

def plan_pays(plan, claim, covered, accounts, family_deducted):
    day, kind = claim["day"], claim["kind"]
    if kind == "major" and day < 180:
        return 0
    year = day // 365
    account = account_of(accounts, claim["member"], year)
    if kind == "checkup":
        account["checkups"] += 1
        if account["checkups"] > 2:
            kind = "basic"
    percent = PERCENT[kind] - (0 if claim["in_network"] else 20)
    if kind == "checkup":
        return covered * percent // 100

    family = family_deducted.get(year, 0)
    taken = min(covered, plan["deductible"] - account["deducted"], plan["family_deductible"] - family)
    account["deducted"] += taken
    family_deducted[year] = family + taken
    if day % 365 >= 275:
        next_account = account_of(accounts, claim["member"], year + 1)
        next_account["deducted"] += taken
    pays = min((covered - taken) * percent // 100, plan["yearly_limit"] - account["paid"])
    account["paid"] += pays
    return pays

def settle_claims(plan, claims):
    if any([claim["kind"] not in KINDS for claim in claims]):
        fail("unknown kind")
    ordered = sorted([(claim["day"], KINDS.index(claim["kind"]), index) for index, claim in enumerate(claims)])
    accounts = {}
    family_deducted = {}
    shares = [None] * len(claims)
    for _day, _rank, index in ordered:
        claim = claims[index]
        covered = min(claim["billed"], claim["allowed"])
        pays = plan_pays(plan, claim, covered, accounts, family_deducted)
        shares[index] = (pays, (covered if claim["in_network"] else claim["billed"]) - pays)
    return shares
