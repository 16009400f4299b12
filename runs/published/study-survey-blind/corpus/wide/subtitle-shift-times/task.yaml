tier: L
category: film
features:
- modules
- parsing
- formatting
- errors
credit: Model-written
functions:
- name: to_frames
  module: timecode
  params:
    code: str
    rate: int
  returns: int
- name: shifted
  module: shifting
  params:
    codes: list[str]
    rate: int
    offset: int
  returns: list[str]
