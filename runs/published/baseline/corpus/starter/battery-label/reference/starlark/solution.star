def battery_label(percent):
    if percent < 0 or percent > 100:
        fail("percent must be from 0 to 100")
    if percent < 20:
        return "low"
    if percent < 80:
        return "medium"
    return "high"
