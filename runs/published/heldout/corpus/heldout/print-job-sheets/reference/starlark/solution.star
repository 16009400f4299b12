def count_sheets(sections, per_side, duplex):
    if per_side not in (1, 2, 4):
        fail("unsupported layout")
    in_colour = []
    back_free = False
    for section in sections:
        for page in range(0, section["pages"], per_side):
            if back_free and not (page == 0 and section["front_start"]):
                in_colour[-1] = in_colour[-1] or section["colour"]
                back_free = False
            else:
                in_colour.append(section["colour"])
                back_free = duplex
    colour_sheets = len([colour for colour in in_colour if colour])
    return (len(in_colour) - colour_sheets, colour_sheets)
