load("orgchart.star", "managers_above")
load("standins.star", "acting_for")

def exposure_of(spend, history):
    exposure = spend["cents"]
    for past in history:
        age = spend["day"] - past["day"]
        if past["requester"] == spend["requester"] and past["vendor"] == spend["vendor"] and age >= 0 and age < 30:
            exposure += past["cents"]
    return exposure

def approvers(staff, spend, history):
    if spend["cents"] < 1:
        fail("nothing to approve")
    exposure = exposure_of(spend, history)
    needed = 2 if exposure > 2 * spend["cents"] else 1
    barred = [name for name in (spend["requester"], spend["beneficiary"]) if name != None]
    signers = []
    authorised = False
    for holder in managers_above(staff, spend["requester"]):
        signer = None if holder == spend["beneficiary"] else acting_for(staff, holder, spend["day"], barred)
        if signer == None:
            continue
        if signer not in signers:
            signers.append(signer)
        limit = staff[holder]["limit_cents"]
        authority = min(limit, max(staff[signer]["limit_cents"], limit // 2))
        if authority >= exposure:
            authorised = True
        if authorised and len(signers) >= needed:
            return signers
    return None
