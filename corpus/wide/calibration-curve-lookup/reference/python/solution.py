def read_off(points, signal):
    if signal < points[0][0]:
        return 0.0
    for i in range(1, len(points)):
        (x0, y0), (x1, y1) = points[i - 1], points[i]
        if signal <= x1:
            return y0 + (y1 - y0) * (signal - x0) / (x1 - x0)
    return None


def concentrations(standards, signals, dilution):
    points = []
    for signal in sorted({s for s, _ in standards}):
        values = [value for s, value in standards if s == signal]
        mean = sum(values) / len(values)
        if points and mean <= points[-1][1]:
            raise ValueError("curve does not rise")
        points.append((signal, mean))
    if len(points) < 2:
        raise ValueError("too few points")
    found = [read_off(points, signal) for signal in signals]
    return [None if value is None else value * dilution for value in found]
