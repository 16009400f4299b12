def markup_for(path, markups):
    above = None
    if ">" in path:
        above = markup_for(path[: path.rindex(">")], markups)
    if path not in markups:
        return above
    return markups[path] + (above or 0)
