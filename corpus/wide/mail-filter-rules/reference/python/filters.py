from terms import holds


def labels_for(rules, mail):
    labels = []
    stopped = False
    for rule in rules:
        results = [holds(term, mail) for term in rule["terms"]]
        if all(results) and not stopped:
            if rule["label"] not in labels:
                labels.append(rule["label"])
            stopped = rule["last"]
    return labels or ["inbox"]
