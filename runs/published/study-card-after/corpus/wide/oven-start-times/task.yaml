tier: S
category: restaurants
features:
- sorting
- integer-edges
- formatting
credit: Model-written
functions:
- name: start_times
  params:
    dishes: list[tuple[str, int]]
    serve_at: int
  returns: list[str]
