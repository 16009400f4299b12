tier: M
category: money
features: [parsing, records, optionals, integer-edges]
records:
  Quote:
    amount: int?
    waited_seconds: int
    requests: list[HttpRequest]
functions:
  - name: exchange_quote
    params:
      amount: int
      source: str
      target: str
      feeds: list[str]
      clock: Clock
      http: Http
    returns: Quote
