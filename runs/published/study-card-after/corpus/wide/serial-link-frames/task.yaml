tier: L
category: networks
features:
- modules
- bits
- optionals
- lists
credit: Model-written
functions:
- name: unstuff
  module: framing
  params:
    body: list[int]
  returns: list[int]?
- name: read_frames
  module: link
  params:
    stream: list[int]
  returns: tuple[list[list[int]], int]
