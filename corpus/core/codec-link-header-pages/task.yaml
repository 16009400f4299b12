tier: M
category: codecs
features: [parsing, records, state]
records:
  Listing:
    outcome: str
    bodies: list[str]
    requests: list[HttpRequest]
functions:
  - name: fetch_pages
    params:
      start_url: str
      secret: str
      limit: int
      http: Http
    returns: Listing
