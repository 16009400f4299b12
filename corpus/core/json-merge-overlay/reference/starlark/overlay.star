load("nodes.star", "child_nodes")
load("lexemes.star", "scan_json")

def members(text):
    return dict(child_nodes(text)) if text and text.startswith("{") else {}

def name_of(element):
    name = members(element).get('"name"')
    return name if name and name[0] == '"' else None

def named_list(text):
    elements = [value for _, value in child_nodes(text)] if text and text.startswith("[") else []
    return elements if all([name_of(element) for element in elements]) else []

def merge_lists(elements, changes):
    for change in changes:
        places = [at for at, element in enumerate(elements) if name_of(element) == name_of(change)]
        if members(change).get('"$delete"') == "true":
            elements = [element for at, element in enumerate(elements) if at not in places]
        elif places:
            elements[places[0]] = merge(elements[places[0]], change)
        else:
            elements.append(merge(None, change))
    return "[" + ",".join(elements) + "]"

def merge(old, patch):
    if named_list(patch):
        return merge_lists(named_list(old), named_list(patch))
    if not patch.startswith("{"):
        return patch
    merged = members(old)
    for key, value in child_nodes(patch):
        if value == "null":
            merged.pop(key, None)
        else:
            merged[key] = merge(merged.get(key), value)
    return "{" + ",".join(["%s:%s" % (key, value) for key, value in merged.items()]) + "}"

def compact(text):
    child_nodes(text)
    return "".join(scan_json(text))

def apply_overlay(original, patch):
    return merge(compact(original), compact(patch))
