load("versions.star", "higher_level")


def parse_change(source):
    lines = [line.strip() for line in source.split("\n") if line.strip()]
    rule = lines.index("---")
    levels = {}
    for line in lines[:rule]:
        name, _, level = [part.strip() for part in line.partition(":")]
        if not name:
            fail("empty name")
        levels[name] = higher_level(level, levels.get(name, level))
    summary = " ".join(lines[rule + 1 :])
    if not levels or not summary:
        fail("no names or no summary")
    return {"levels": levels, "summary": summary}
