def read_items(text, at, prefix, paths):
    while True:
        start = at
        while text[at : at + 1].islower():
            at += 1
        if at == start:
            raise ValueError("name expected")
        path = prefix + text[start:at]
        if text.startswith("(", at):
            at = read_items(text, at + 1, path + ".", paths)
            if not text.startswith(")", at):
                raise ValueError("bracket not closed")
            at += 1
        elif path not in paths:
            paths.append(path)
        if not text.startswith(",", at):
            return at
        at += 1


def selected_paths(selector):
    paths = []
    if read_items(selector, 0, "", paths) != len(selector):
        raise ValueError("text left over")
    return paths
