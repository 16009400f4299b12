tier: S
category: recipes
features:
- maps
- optionals
credit: Model-written
functions:
- name: batch_limit
  params:
    recipe: map[int]
    pantry: map[int]
  returns: tuple[str, int]?
