tier: M
category: codecs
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
