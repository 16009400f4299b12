def time_left(position_ms, length_ms):
    seconds = (length_ms - position_ms) // 1000
    sign = "-" if seconds >= 0 else "+"
    return f"{sign}{abs(seconds) // 60}:{abs(seconds) % 60:02d}"
