tier: S
category: conformance
tolerance: 1.0e-9
records:
  Crate:
    grid: list[list[float]]
    notes: map[str?]
    marks: list[tuple[str, bool, int]]
  Shelf:
    boxes: map[list[Crate]]
    spare: Crate?
functions:
  - module: crates
    name: same_crate
    params:
      item: Crate
    returns: Crate
  - module: shelves
    name: same_shelves
    params:
      items: list[Shelf]
    returns: list[Shelf]
