def page_number(written: str, page_count: int) -> int:
    if not written.isdigit() or not 1 <= int(written) <= page_count:
        raise ValueError("not a page of the document")
    return int(written)


def selected_pages(selection: str, page_count: int) -> list[int]:
    items = [item for item in selection.split(",") if item.strip()]
    pages = []
    for item in items or ["-"]:
        left, dash, right = item.partition("-")
        first = page_number(left.strip() or "1", page_count)
        last = page_number(right.strip() or str(page_count), page_count) if dash else first
        for page in list(range(first, last + 1)) or range(first, last - 1, -1):
            if page not in pages:
                pages.append(page)
    return pages
