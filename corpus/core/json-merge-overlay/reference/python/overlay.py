from lexemes import scan_json
from nodes import child_nodes


def members(text: str | None) -> dict[str, str]:
    return dict(child_nodes(text)) if text and text.startswith("{") else {}


def name_of(element: str) -> str | None:
    name = members(element).get('"name"')
    return name if name and name[0] == '"' else None


def named_list(text: str | None) -> list[str]:
    elements = [value for _, value in child_nodes(text)] if text and text.startswith("[") else []
    return elements if all(name_of(element) for element in elements) else []


def merge_lists(elements: list[str], changes: list[str]) -> str:
    for change in changes:
        places = [at for at, element in enumerate(elements) if name_of(element) == name_of(change)]
        if members(change).get('"$delete"') == "true":
            elements = [element for at, element in enumerate(elements) if at not in places]
        elif places:
            elements[places[0]] = merge(elements[places[0]], change)
        else:
            elements.append(merge(None, change))
    return "[" + ",".join(elements) + "]"


def merge(old: str | None, patch: str) -> str:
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
    return "{" + ",".join(f"{key}:{value}" for key, value in merged.items()) + "}"


def compact(text: str) -> str:
    child_nodes(text)
    return "".join(scan_json(text))


def apply_overlay(original: str, patch: str) -> str:
    return merge(compact(original), compact(patch))
