def page_list(pages):
    parts = []
    for page in sorted(pages):
        if page - 1 in pages:
            continue
        suffix = ""
        if page + 1 in pages:
            suffix = "ff" if page + 2 in pages else "f"
        parts.append(f"{page}{suffix}")
    return ", ".join(parts)


def index_lines(mentions):
    spelling = {}
    pages = {}
    for term, page in mentions:
        spelling.setdefault(term.lower(), term)
        pages.setdefault(term.lower(), set()).add(page)
    return [f"{spelling[key]}: {page_list(pages[key])}" for key in sorted(pages)]
