"""A server's address, in one spelling: it is part of the reply key."""

from urllib.parse import urlsplit

from coldpass.errors import Problem

DEFAULT_PORTS = {"http": 80, "https": 443}


def normal_address(typed: str, *suffixes: str) -> str:
    """Return the address without its default port, its last slash, and these suffixes in turn."""
    # No message repeats the address, which may hold a key.
    malformed = Problem("model.base_url is no web address. Write it like http://127.0.0.1:8000/v1.")
    text = typed.strip()
    try:
        url = urlsplit(text)
        port = url.port
    except ValueError:
        raise malformed from None
    if url.scheme not in DEFAULT_PORTS or not url.hostname or " " in text or not text.isprintable():
        raise malformed
    if "@" in url.netloc or url.query or url.fragment:
        raise Problem(
            "model.base_url holds a user, a password or a query, which would be written to params.yaml and the store. "
            "Give the bare address, and name the variable that holds the key in model.api_key_env."
        )
    host = url.netloc.lower()
    if port == DEFAULT_PORTS[url.scheme]:
        host = host.rpartition(":")[0]
    path = url.path.rstrip("/")
    for suffix in suffixes:
        path = path.removesuffix(suffix)
    return f"{url.scheme}://{host}{path}"
