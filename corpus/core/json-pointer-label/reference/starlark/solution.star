def pointer_label(pointer):
    parts = pointer.split("/")
    if parts[0] or pointer.count("~") != pointer.count("~0") + pointer.count("~1"):
        fail("not a pointer")
    label = "$"
    for part in parts[1:]:
        segment = part.replace("~1", "/").replace("~0", "~")
        if segment == "0" or (segment.isdigit() and (not segment.startswith("0"))):
            label += "[%s]" % segment
        elif segment.replace("_", "a").isalnum() and (not segment[0].isdigit()):
            label += "." + segment
        else:
            label += '["' + segment.replace("\\", "\\\\").replace('"', '\\"') + '"]'
    return label
