load("sections.star", "parse_patch")
load("splicing.star", "apply_hunks")


def patched_text(contents, section):
    source, target = (section["source"], section["target"])
    original = "" if source == None else contents.get(source)
    if original == None or (target != source and target in contents):
        return None
    result = apply_hunks(original, section["hunks"])
    return None if target == None and result else result


def apply_patch(files, patch):
    contents = dict(files["contents"])
    failed = []
    spoiled = []
    for section in parse_patch(patch):
        source, target = (section["source"], section["target"])
        names = [name for name in (source, target) if name != None]
        result = patched_text(contents, section)
        if result == None or any([name in spoiled for name in names]):
            failed.append(names[0])
            spoiled.extend(names)
            continue
        if source != None:
            contents.pop(source)
        if target != None:
            contents[target] = result
    return {"files": {"contents": contents}, "failed": failed}
