tier: S
category: shops
features:
- formatting
credit: Model-written
functions:
- name: unit_price_tag
  params:
    cents: int
    grams: int
  returns: str
