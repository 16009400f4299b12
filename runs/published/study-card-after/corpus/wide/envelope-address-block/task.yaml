tier: M
category: post
features:
- text
- records
- optionals
- formatting
credit: Model-written
records:
  Address:
    name: str
    company: str?
    street: str
    town: str
    postcode: str
    country: str
functions:
- name: address_block
  params:
    address: Address
    home: str
  returns: list[str]
