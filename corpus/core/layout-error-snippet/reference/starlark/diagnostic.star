load("markers.star", "marker_rows")
load("tabs.star", "expand_tabs")


def in_columns(line, mark):
    if line == None or not (0 <= mark["start"] and mark["start"] <= mark["stop"] and (mark["stop"] <= len(line))):
        fail("a span is outside the file")
    start = len(expand_tabs(line[: mark["start"]]))
    stop = max(len(expand_tabs(line[: mark["stop"]])), start + 1)
    return {"start": start, "stop": stop, "label": mark["label"], "primary": mark["primary"]}


def render_diagnostic(files, file_name, message, spans):
    primaries = [span for span in spans if span["mark"]["primary"]]
    if not primaries or file_name not in files["contents"]:
        fail("no primary span, or no such file")
    source = files["contents"][file_name].removesuffix("\n")
    lines = {at + 1: line.removesuffix("\r") for at, line in enumerate(source.split("\n"))}
    marks = {}
    for span in spans:
        marks.setdefault(span["line"], []).append(in_columns(lines.get(span["line"]), span["mark"]))
    first = primaries[0]
    wanted = [number for number, line in lines.items() if number in marks or (number + 1 in marks and line.strip())]
    shown = [number for number in lines if number in wanted or (number - 1 in wanted and number + 1 in wanted)]
    margin = " " * len(str(shown[-1]))
    place = ":".join([file_name, str(first["line"]), str(first["mark"]["start"] + 1)])
    rows = ["error: " + message, margin + "--> " + place, margin + " |"]
    for number in shown:
        if number != shown[0] and number - 1 not in shown:
            rows.append("...")
        rows.append((margin + str(number))[-len(margin) :] + " | " + expand_tabs(lines[number]))
        if number in marks:
            rows.extend([margin + " | " + row for row in marker_rows(marks[number])])
    return [row.rstrip(" ") for row in rows]
