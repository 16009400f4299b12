def window_trace(events, threshold, limit):
    window = 1
    duplicates = 0
    trace = []
    for event in events:
        duplicates = duplicates + 1 if event == "d" else 0
        if event == "a":
            grown = min(window * 2, threshold) if window < threshold else window + 1
            window = min(grown, limit)
        elif event == "t":
            threshold = max(window // 2, 2)
            window = 1
        elif duplicates == 3:
            threshold = max(window // 2, 2)
            window = threshold
        trace.append(window)
    return trace
