def format_minutes(minutes: int) -> str:
    if minutes < 0:
        raise ValueError("minutes must not be negative")
    return f"{minutes // 60}:{minutes % 60:02d}"
