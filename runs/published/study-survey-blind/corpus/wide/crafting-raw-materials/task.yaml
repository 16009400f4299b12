tier: L
category: games
features:
- modules
- recursion
- maps
- parsing
credit: Model-written
functions:
- name: ingredients
  module: recipes
  params:
    recipe: str
  returns: map[int]
- name: raw_materials
  module: crafting
  params:
    book: map[str]
    item: str
    count: int
  returns: map[int]
