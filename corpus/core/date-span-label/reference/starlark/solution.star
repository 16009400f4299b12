MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ")


def span_label(first_day, last_day, current_year):
    if last_day < first_day:
        fail("the trip ends before it starts")
    year, month, day = [int(part, 10) for part in first_day.split("-")]
    to_year, to_month, to_day = [int(part, 10) for part in last_day.split("-")]
    opening = "{} {}".format(day, MONTHS[month - 1])
    closing = "{} {}".format(to_day, MONTHS[to_month - 1])
    if year != to_year:
        return "{} {} - {} {}".format(opening, year, closing, to_year)
    if year != current_year:
        closing += " {}".format(year)
    if month != to_month:
        return "{} - {}".format(opening, closing)
    return closing if day == to_day else "{}-{}".format(day, closing)
