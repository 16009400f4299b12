from shares import whole_percents


def poll_chart(options):
    percents = whole_percents([count for _, count in options])
    lines = []
    for at, (label, _) in enumerate(options):
        width = max(len(other) for other, _ in options)
        bar = "#" * (percents[at] // 10)
        lines.append(f"{label.ljust(width)} {percents[at]:3d}% {bar}".rstrip())
    return lines
