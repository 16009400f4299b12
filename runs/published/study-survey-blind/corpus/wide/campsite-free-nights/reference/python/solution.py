def first_stay(pitches, nights, month_days):
    stay = (1 << nights) - 1
    for start in range(month_days - nights + 1):
        for pitch, booked in enumerate(pitches):
            if booked & (stay << start) == 0:
                return start + 1, pitch
    return None
