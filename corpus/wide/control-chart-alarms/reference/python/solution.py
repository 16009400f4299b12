def broken_rule(history, sigma):
    if abs(history[-1]) > 3 * sigma:
        return "far"
    if len(history) >= 2:
        low, high = sorted(history[-2:])
        if low > 2 * sigma or high < -2 * sigma:
            return "pair"
        if high - low > 4 * sigma:
            return "swing"
    recent = history[-5:]
    if len(recent) == 5 and (min(recent) > 0 or max(recent) < 0):
        return "drift"
    return None


def chart_alarms(values, mean, sigma):
    if sigma <= 0:
        raise ValueError("bad sigma")
    history = []
    alarms = []
    for i, value in enumerate(values):
        history.append(value - mean)
        rule = broken_rule(history, sigma)
        if rule is not None:
            alarms.append((i, rule))
            history = []
    return alarms
