tier: L
category: chat
features:
- modules
- state
- maps
- text
credit: Model-written
records:
  Post:
    user: str
    at: int
    body: str
functions:
- name: post_cost
  module: weight
  params:
    body: str
    previous: str?
  returns: int
- name: dropped_posts
  module: flood
  params:
    posts: list[Post]
    limit: int
  returns: list[int]
