tier: L
category: music
features:
- modules
- parsing
- optionals
- text
credit: Model-written
functions:
- name: stamp_ms
  module: stamps
  params:
    stamp: str
  returns: int?
- name: line_at
  module: lyrics
  params:
    sheet: str
    position_ms: int
  returns: str?
