def timer_setting(clock_hz, micros, prescalers):
    cycles = clock_hz * micros // 1000000
    best = None
    for prescaler in sorted(prescalers):
        count = (cycles + prescaler // 2) // prescaler
        if not 2 <= count <= 65536:
            continue
        miss = count * prescaler - cycles
        if best is None or abs(miss) <= abs(best["miss"]):
            best = {"prescaler": prescaler, "reload": count - 1, "miss": miss}
    return best
