tier: M
category: recipes
features:
- recursion
- bits
- errors
- maps
credit: Model-written
functions:
- name: dish_allergens
  params:
    dish: str
    recipes: map[str]
    basics: map[int]
  returns: int
