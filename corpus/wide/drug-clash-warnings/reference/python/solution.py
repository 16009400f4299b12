def severity_of(a, b, groups, rules):
    names_a = {a, groups.get(a)}
    names_b = {b, groups.get(b)}
    worst = 1 if a in groups and groups[a] == groups.get(b) else 0
    for rule in rules:
        forward = rule["first"] in names_a and rule["second"] in names_b
        backward = rule["first"] in names_b and rule["second"] in names_a
        if forward or backward:
            worst = max(worst, rule["severity"])
    return worst


def clash_warnings(taking, added, groups, rules):
    drugs = sorted(set(taking) | set(added))
    warnings = []
    for a in drugs:
        for b in drugs:
            if a < b and (a not in taking or b not in taking):
                severity = severity_of(a, b, groups, rules)
                if severity > 0:
                    warnings.append((a, b, severity))
    return sorted(warnings, key=lambda warning: -warning[2])
