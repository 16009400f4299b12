WEEKDAYS = {"mo": 1, "tu": 2, "we": 3, "th": 4, "fr": 5, "sa": 6, "su": 7}


def positive(word, highest):
    if not (word.isdigit() and (1 <= int(word, 10) and int(word, 10) <= highest)):
        fail("bad number")
    return int(word, 10)


def position(word):
    return -positive(word[1:], 31) if word.startswith("-") else positive(word, 31)


def distinct(numbers):
    return sorted([number for i, number in enumerate(numbers) if number not in numbers[:i]])


def parse_rule(rule):
    parts = {}
    for part in rule.lower().split(";"):
        key, value = part.split("=")
        if key in parts or key not in ["every", "interval", "on", "days", "pick", "times"]:
            fail("unknown or repeated key")
        parts[key] = value
    if parts.get("every") not in (["month"] if "days" in parts else ["day", "week", "month"]):
        fail("bad frequency")
    if "pick" in parts and "on" not in parts and ("days" not in parts):
        fail("nothing to pick from")
    return {
        "frequency": parts["every"],
        "interval": positive(parts.get("interval", "1"), 99),
        "weekdays": distinct([WEEKDAYS[word] for word in parts["on"].split(",")]) if "on" in parts else [],
        "month_days": distinct([position(word) for word in parts["days"].split(",")]) if "days" in parts else [],
        "pick": position(parts["pick"]) if "pick" in parts else None,
        "total": positive(parts["times"], 999) if "times" in parts else None,
    }
