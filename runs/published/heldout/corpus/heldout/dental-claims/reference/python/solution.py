from collections import Counter
from typing import TypedDict

PERCENT = {"checkup": 100, "basic": 80, "major": 50}


class Plan(TypedDict):
    deductible: int
    family_deductible: int
    yearly_limit: int


class Claim(TypedDict):
    member: str
    day: int
    kind: str
    billed: int
    allowed: int
    in_network: bool


def settle_claims(plan: Plan, claims: list[Claim]) -> list[tuple[int, int]]:
    kinds = list(PERCENT)
    ordered = sorted((claim["day"], kinds.index(claim["kind"]), index) for index, claim in enumerate(claims))
    checkups: Counter[tuple[str, int]] = Counter()
    deducted: Counter[tuple[str, int]] = Counter()
    paid: Counter[tuple[str, int]] = Counter()
    family: Counter[int] = Counter()
    shares = {}
    for day, _, index in ordered:
        claim = claims[index]
        year, day_of_year = divmod(day, 365)
        account, kind = (claim["member"], year), claim["kind"]
        covered = min(claim["billed"], claim["allowed"])
        if kind == "checkup":
            checkups[account] += 1
            if checkups[account] > 2:
                kind = "basic"
        percent = PERCENT[kind] if claim["in_network"] else PERCENT[kind] - 20
        if kind == "major" and day < 180:
            pays = 0
        elif kind == "checkup":
            pays = covered * percent // 100
        else:
            taken = min(covered, plan["deductible"] - deducted[account], plan["family_deductible"] - family[year])
            deducted[account] += taken
            family[year] += taken
            if day_of_year >= 275:
                deducted[claim["member"], year + 1] += taken
            pays = min((covered - taken) * percent // 100, plan["yearly_limit"] - paid[account])
            paid[account] += pays
        shares[index] = (pays, (covered if claim["in_network"] else claim["billed"]) - pays)
    return [shares[index] for index in range(len(claims))]
