def battery_label(percent: int) -> str:
    if percent < 0 or percent > 100:
        raise ValueError("percent must be from 0 to 100")
    if percent < 20:
        return "low"
    if percent < 80:
        return "medium"
    return "high"
