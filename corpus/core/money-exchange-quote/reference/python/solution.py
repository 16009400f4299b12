from typing import TypedDict


class Clock(TypedDict):
    unix_seconds: int
    utc_offset_minutes: int


class HttpReply(TypedDict):
    url: str
    status: int
    headers: dict[str, str]
    body: str


class Http(TypedDict):
    replies: list[HttpReply]


class HttpRequest(TypedDict):
    method: str
    url: str
    headers: dict[str, str]
    body: str


class Quote(TypedDict):
    amount: int | None
    waited_seconds: int
    requests: list[HttpRequest]


MINOR_UNITS = {"JPY": 1, "KRW": 1, "KWD": 1000, "BHD": 1000}


def take_reply(unused: list[HttpReply], url: str) -> HttpReply | None:
    for i, reply in enumerate(unused):
        if reply["url"] == url:
            return unused.pop(i)
    return None


def retry_wait(reply: HttpReply | None) -> int | None:
    if reply is None or reply["status"] not in [429, 503]:
        return None
    value = {name.lower(): text for name, text in reply["headers"].items()}.get("retry-after", "1")
    return int(value, 10) if value.isdigit() and int(value, 10) <= 30 else None


def fresh_rates(body: str, now: int) -> dict[str, int]:
    heading, _, listing = body.partition("\n")
    own, stamp = heading.split(" ")
    if not 0 <= now - int(stamp) <= 3600:
        return {}
    rates = {own: 10000}
    for line in listing.split("\n"):
        if line:
            currency, rate = line.split("=")
            whole, _, fraction = rate.partition(".")
            rates[currency] = int(whole + (fraction + "0000")[:4], 10)
    return rates


def half_even(top: int, bottom: int) -> int:
    below, twice_rest = top // bottom, top % bottom * 2
    return below + 1 if twice_rest > bottom or (twice_rest == bottom and below % 2 == 1) else below


def exchange_quote(amount: int, source: str, target: str, feeds: list[str], clock: Clock, http: Http) -> Quote:
    if source == target:
        return {"amount": amount, "waited_seconds": 0, "requests": []}
    quote: Quote = {"amount": None, "waited_seconds": 0, "requests": []}
    unused = list(http["replies"])
    for url in feeds:
        request: HttpRequest = {"method": "GET", "url": url, "headers": {}, "body": ""}
        quote["requests"].append(request)
        reply = take_reply(unused, url)
        wait = retry_wait(reply)
        if wait is not None:
            quote["waited_seconds"] += wait
            quote["requests"].append(request)
            reply = take_reply(unused, url)
        if reply is None or reply["status"] != 200:
            continue
        rates = fresh_rates(reply["body"], clock["unix_seconds"] + quote["waited_seconds"])
        if rates.get(source) and rates.get(target):
            top = amount * rates[target] * MINOR_UNITS.get(target, 100)
            quote["amount"] = half_even(top, rates[source] * MINOR_UNITS.get(source, 100))
            break
    return quote
