tier: M
category: restaurants
features:
- text
- maps
- sorting
- sets
credit: Model-written
functions:
- name: kitchen_ticket
  params:
    orders: list[str]
  returns: list[str]
