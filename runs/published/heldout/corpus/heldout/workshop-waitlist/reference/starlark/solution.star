def roster_at(capacity, offer_hours, actions, now):
    hours = [action["hour"] for action in actions] + [now]
    if hours != sorted(hours):
        fail("actions out of order")
    parties = {}
    confirmed = []
    offers = {}
    queue = []

    def fits(name):
        taken = 0
        for holder in confirmed + offers.keys():
            taken += parties[holder]["seats"]
        return taken + parties[name]["seats"] <= capacity

    def make_offers(hour):
        passed = []
        for name in list(queue):
            if fits(name) and all([party["overtaken"] < 2 for party in passed]):
                queue.remove(name)
                offers[name] = hour + offer_hours
                for party in passed:
                    party["overtaken"] += 1
            else:
                passed.append(parties[name])

    def lapse_through(hour):
        # A party lapses twice at most.
        for _ in range(2 * len(parties)):
            due = [name for name in offers if offers[name] <= hour]
            if not due:
                break
            name = due[0]
            if not parties[name]["lapsed"]:
                parties[name].update(lapsed = True, overtaken = 0)
                queue.append(name)
            make_offers(offers.pop(name))

    def book(name, seats):
        if seats < 1 or seats > capacity:
            fail("bad party size")
        if name in confirmed or name in offers or name in queue:
            return
        parties[name] = {"seats": seats, "lapsed": False, "overtaken": 0}
        if not queue and fits(name):
            confirmed.append(name)
        else:
            queue.append(name)

    for action in actions:
        lapse_through(action["hour"])
        verb, name = action["verb"], action["party"]
        if verb == "book":
            book(name, action["seats"])
        elif verb == "accept":
            if name in offers:
                offers.pop(name)
                confirmed.append(name)
        elif verb == "cancel":
            offers.pop(name, None)
            for names in (confirmed, queue):
                if name in names:
                    names.remove(name)
        else:
            fail("unknown verb")
        make_offers(action["hour"])
    lapse_through(now)
    return {"confirmed": confirmed, "offers": offers.items(), "waiting": queue}
