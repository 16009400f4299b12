def expand(axes, chosen, parts, skips):
    if not axes:
        for skip in skips:
            if skip and all(chosen.get(name) == option for name, option in skip.items()):
                return []
        return [", ".join(parts) or "build"]
    name, options = axes[0]["name"], axes[0]["options"]
    labels = []
    for option in options:
        shown = [f"{name}={option}"] if len(options) > 1 else []
        labels += expand(axes[1:], chosen | {name: option}, parts + shown, skips)
    return labels


def matrix_jobs(axes, skips):
    return expand(axes, {}, [], skips)
