from score import vital_points


def ward_actions(rounds):
    actions = []
    before = {}
    previous_total = 0
    for vitals in rounds:
        filled = {key: before.get(key) if value is None else value for key, value in vitals.items()}
        total = sum(vital_points(filled))
        if all(value is None for value in filled.values()):
            actions.append("measure")
        elif total >= 3:
            actions.append("doctor")
        else:
            actions.append("nurse" if total > previous_total else "routine")
        before = vitals
        previous_total = total
    return actions
