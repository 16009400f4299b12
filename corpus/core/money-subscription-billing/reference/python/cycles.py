from calendar import monthrange


def month_length(year: int, month: int) -> int:
    return monthrange(year, month)[1]


def renewal_day(anchor: str, months: int) -> str:
    if months < 0:
        raise ValueError("negative months")
    year, month, day = [int(part, 10) for part in anchor.split("-")]
    elapsed = month - 1 + months
    year, month = year + elapsed // 12, elapsed % 12 + 1
    return f"{year}-{month:02d}-{min(day, month_length(year, month)):02d}"
