MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]


def span_label(first_day: str, last_day: str, current_year: int) -> str:
    if last_day < first_day:
        raise ValueError("the trip ends before it starts")
    year, month, day = [int(part, 10) for part in first_day.split("-")]
    to_year, to_month, to_day = [int(part, 10) for part in last_day.split("-")]
    opening = f"{day} {MONTHS[month - 1]}"
    closing = f"{to_day} {MONTHS[to_month - 1]}"
    if year != to_year:
        return f"{opening} {year} - {closing} {to_year}"
    if year != current_year:
        closing += f" {year}"
    if month != to_month:
        return f"{opening} - {closing}"
    return closing if day == to_day else f"{day}-{closing}"
