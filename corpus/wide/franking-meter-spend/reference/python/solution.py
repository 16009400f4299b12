def meter_spend(readings):
    total = 0
    for i in range(1, len(readings)):
        fall = (readings[i - 1] - readings[i]) % 4294967296
        if fall <= 3000000000:
            total += fall
    return total
