tier: M
category: layout
features: [lists, records, errors, state]
records:
  Block:
    kind: str
    height: int
    space_before: int
    space_after: int
    new_page: bool
  Piece:
    block: int
    page: int
    top: int
    height: int
functions:
  - name: paginate
    params:
      blocks: list[Block]
      page_height: int
    returns: list[Piece]
