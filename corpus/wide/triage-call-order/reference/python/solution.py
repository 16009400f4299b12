def urgency(patient, now):
    if patient["level"] == 1:
        return 1
    return max(2, patient["level"] - (now - patient["arrived"]) // 30)


def call_order(patients):
    waiting = sorted(patients, key=lambda p: p["arrived"])
    now = 0
    calls = []
    while waiting:
        now = max(now, waiting[0]["arrived"])
        best = waiting[0]
        for patient in waiting:
            if patient["arrived"] <= now and urgency(patient, now) < urgency(best, now):
                best = patient
        waiting.remove(best)
        calls.append((best["name"], now))
        now += best["minutes"]
    return calls
