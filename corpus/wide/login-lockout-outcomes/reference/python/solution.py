def login_outcomes(attempts):
    accounts = {}
    outcomes = []
    for attempt in attempts:
        user, at = attempt["user"], attempt["at"]
        failures, penalty, until = accounts.get(user, (0, 30, 0))
        if at < until:
            outcomes.append(f"wait {until - at}")
        elif attempt["correct"]:
            accounts.pop(user, None)
            outcomes.append("ok")
        elif failures == 2:
            accounts[user] = (0, min(penalty * 2, 100), at + penalty)
            outcomes.append(f"locked {penalty}")
        else:
            accounts[user] = (failures + 1, penalty, until)
            outcomes.append("denied")
    return outcomes
