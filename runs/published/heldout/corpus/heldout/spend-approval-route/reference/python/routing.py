from typing import TypedDict

from orgchart import Person, managers_above
from standins import acting_for


class Spend(TypedDict):
    requester: str
    beneficiary: str | None
    vendor: str
    day: int
    cents: int


def approvers(staff: dict[str, Person], spend: Spend, history: list[Spend]) -> list[str] | None:
    if spend["cents"] < 1:
        raise ValueError("nothing to approve")
    exposure = spend["cents"] + sum(
        past["cents"]
        for past in history
        if past["requester"] == spend["requester"]
        and past["vendor"] == spend["vendor"]
        and 0 <= spend["day"] - past["day"] < 30
    )
    needed = 2 if exposure > 2 * spend["cents"] else 1
    barred = [name for name in (spend["requester"], spend["beneficiary"]) if name is not None]
    signers: list[str] = []
    authorities = []
    for holder in managers_above(staff, spend["requester"]):
        signer = None if holder == spend["beneficiary"] else acting_for(staff, holder, spend["day"], barred)
        if signer is None:
            continue
        if signer not in signers:
            signers.append(signer)
        limit = staff[holder]["limit_cents"]
        authorities.append(min(limit, max(staff[signer]["limit_cents"], limit // 2)))
        if max(authorities) >= exposure and len(signers) >= needed:
            return signers
    return None
