def fits(query, tags):
    present = {tag.lower() for tag in tags}
    for term in query.lower().split():
        found = any(tag in present for tag in term.removeprefix("-").split("/"))
        if found == term.startswith("-"):
            return False
    return True
