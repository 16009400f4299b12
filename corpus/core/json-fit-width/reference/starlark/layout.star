load("oneline.star", "labelled_items", "one_line")
load("splitter.star", "SPACE", "split_items")

def has_table(value):
    items = [item for _, item in labelled_items(value, [])]
    if (
        value.startswith("[")
        and len(items) >= 2
        and all([item.startswith("{") and split_items(item) for item in items])
    ):
        return True
    return any([has_table(item) for item in items])

def lay_out(value, indent, label, comma, first_keys, width):
    line = indent + label + one_line(value, first_keys) + comma
    items = labelled_items(value, first_keys)
    if not items or (len(line) <= width and (not has_table(value))):
        return [line]
    filled = value.startswith("[") and all([item[0] in "-0123456789" for _, item in items])
    body = []
    for at, (key, item) in enumerate(items):
        ending = "," if at < len(items) - 1 else ""
        if filled and body and (len("%s %s%s" % (body[-1], item, ending)) <= width):
            body[-1] += " %s%s" % (item, ending)
        else:
            body.extend(lay_out(item, indent + "  ", key, ending, first_keys, width))
    return [indent + label + value[0]] + body + [indent + value[-1] + comma]

def format_json(text, first_keys, width):
    if width < 1:
        fail("no room")
    return lay_out(text.strip(SPACE), "", "", "", first_keys, width)
