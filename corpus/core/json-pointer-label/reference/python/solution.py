def pointer_label(pointer: str) -> str:
    parts = pointer.split("/")
    if parts[0] or pointer.count("~") != pointer.count("~0") + pointer.count("~1"):
        raise ValueError("not a pointer")
    label = "$"
    for part in parts[1:]:
        segment = part.replace("~1", "/").replace("~0", "~")
        if segment == "0" or (segment.isdigit() and not segment.startswith("0")):
            label += f"[{segment}]"
        elif segment.replace("_", "a").isalnum() and not segment[0].isdigit():
            label += "." + segment
        else:
            label += '["' + segment.replace("\\", "\\\\").replace('"', '\\"') + '"]'
    return label
