from typing import TypedDict


class Section(TypedDict):
    pages: int
    colour: bool
    front_start: bool


def count_sheets(sections: list[Section], per_side: int, duplex: bool) -> tuple[int, int]:
    if per_side not in (1, 2, 4):
        raise ValueError("unsupported layout")
    sheets: list[bool] = []
    back_free = False
    for section in sections:
        for page in range(0, section["pages"], per_side):
            if back_free and not (page == 0 and section["front_start"]):
                sheets[-1] |= section["colour"]
                back_free = False
            else:
                sheets.append(section["colour"])
                back_free = duplex
    return sheets.count(False), sheets.count(True)
