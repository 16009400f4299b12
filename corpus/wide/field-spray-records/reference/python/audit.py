from fields import hectares


def recent_litres(sprays, spray):
    total = 0.0
    for other in sprays:
        same = other["field"] == spray["field"] and other["product"] == spray["product"]
        if same and 0 <= spray["day"] - other["day"] < 30:
            total += other["litres"]
    return total


def overdosed(sprays, plots, limits):
    found = set()
    for spray in sprays:
        if spray["product"] not in limits:
            continue
        allowed = limits[spray["product"]] * hectares([plots[spray["field"]]])
        if recent_litres(sprays, spray) > allowed:
            found.add(spray["field"] + "/" + spray["product"])
    return sorted(found)
