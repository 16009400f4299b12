def run_card(balance, messages):
    holds = {}
    declined = []
    for i, message in enumerate(messages):
        tag, cents = message["tag"], message["cents"]
        if message["action"] == "hold":
            rise = cents - holds.get(tag, 0)
            if rise > max(0, balance - sum(holds.values())):
                declined.append(i)
            else:
                holds[tag] = cents
        elif tag not in holds:
            declined.append(i)
        elif message["action"] == "release":
            del holds[tag]
        elif cents * 100 > holds[tag] * 120:
            declined.append(i)
        else:
            balance -= cents
            del holds[tag]
    return balance, balance - sum(holds.values()), declined
