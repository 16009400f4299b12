tier: M
category: money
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
