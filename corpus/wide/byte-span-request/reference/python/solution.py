def requested_spans(header, size):
    if not header.startswith("bytes="):
        raise ValueError("wrong unit")
    spans = []
    for item in header[6:].split(","):
        left, dash, right = item.partition("-")
        if not dash or not (left + right).isdigit():
            raise ValueError("bad item")
        first = int(left) if left else max(0, size - int(right))
        last = size - 1
        if left and right:
            if int(right) < first:
                raise ValueError("backwards item")
            last = min(last, int(right))
        if first <= last:
            spans.append((first, last))
    return spans
