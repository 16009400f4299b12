tier: L
category: railways
features:
- modules
- recursion
- parsing
- text
credit: Model-written
functions:
- name: expand_formation
  module: formation
  params:
    text: str
  returns: str
- name: sector_guide
  module: sectors
  params:
    text: str
    reverse: bool
    per_sector: int
    wanted: str
  returns: str
