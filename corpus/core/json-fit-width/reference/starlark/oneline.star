load("splitter.star", "SPACE", "split_items", "split_outside")

def rank(key, first_keys):
    name = key[1:-1]
    return (first_keys.index(name) if name in first_keys else len(first_keys), name)

def labelled_items(value, first_keys):
    if not value.startswith("{"):
        return [("", item) for item in split_items(value)]
    members = [split_outside(item, ":") for item in split_items(value)]
    return [(key + ": ", item) for key, item in sorted(members, key=lambda member: rank(member[0], first_keys))]

def one_line(text, first_keys):
    value = text.strip(SPACE)
    body = ", ".join([label + one_line(item, first_keys) for label, item in labelled_items(value, first_keys)])
    if value.startswith("{"):
        return "{ " + body + " }" if body else "{}"
    return "[" + body + "]" if value.startswith("[") else value
