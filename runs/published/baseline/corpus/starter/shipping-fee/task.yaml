tier: S
category: rules
functions:
  - name: shipping_fee
    params:
      order_total: int
      express: bool
    returns: int
