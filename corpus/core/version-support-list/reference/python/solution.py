def supported_releases(tags: list[str], series_count: int) -> list[str]:
    releases = []
    for tag in tags:
        parts = tag[1:].split(".")
        if tag.startswith("v") and len(parts) == 3 and all(part.isdigit() for part in parts):
            releases.append(([int(part) for part in parts], tag))
    series: list[list[int]] = []
    majors = [0]
    supported = []
    for numbers, tag in sorted(releases, reverse=True):
        if numbers[:2] not in series:
            if len(series) < series_count or numbers[0] not in majors:
                supported.append(tag)
            series.append(numbers[:2])
            majors.append(numbers[0])
    return supported
