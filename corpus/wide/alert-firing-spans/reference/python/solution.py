def firing_spans(samples, high, low, patience):
    spans = []
    run = []
    current = None
    for position, sample in enumerate(samples):
        if current is None:
            run = [*run, sample] if sample is not None and sample > high else []
            if len(run) == patience:
                current = {"fired": position, "cleared": None, "peak": max(run)}
                spans.append(current)
                run = []
        elif sample is not None:
            current["peak"] = max(current["peak"], sample)
            if sample < low:
                current["cleared"] = position
                current = None
    return spans
