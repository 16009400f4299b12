MAX_STEPS = 1000000


def gap_before(blocks, at):
    return max(blocks[at - 1]["space_after"], blocks[at]["space_before"])


def group_height(blocks, at):
    block = blocks[at]
    if block["kind"] == "paragraph" and block["height"] >= 4:
        return 2
    if block["kind"] != "heading" or at + 1 == len(blocks) or blocks[at + 1]["new_page"]:
        return block["height"]
    return block["height"] + gap_before(blocks, at + 1) + group_height(blocks, at + 1)


def paginate(blocks, page_height):
    pieces = []
    page = 1
    top = 0
    for at, block in enumerate(blocks):
        left = block["height"]
        if block["kind"] != "paragraph" and left > page_height:
            fail("a block is taller than a page")
        needed = group_height(blocks, at)
        if needed > page_height:
            needed = left
        if pieces:
            top += gap_before(blocks, at)
            if block["new_page"] or top + needed > page_height:
                page, top = (page + 1, 0)
        for _ in range(MAX_STEPS):
            if top + left <= page_height:
                break
            taken = min(page_height - top, left - 2)
            pieces.append({"block": at, "page": page, "top": top, "height": taken})
            page, top, left = (page + 1, 0, left - taken)
        pieces.append({"block": at, "page": page, "top": top, "height": left})
        top += left
    return pieces
