"""A server's address, in one spelling: it is part of the reply key."""

from urllib.parse import urlsplit

from coldpass.errors import Problem
from coldpass.models.config import ModelConfig

HOSTED = {"anthropic": "https://api.anthropic.com", "openai": "https://api.openai.com/v1"}
PATHS = {"anthropic": "/v1/messages", "openai": "/chat/completions"}


def base_url(config: ModelConfig) -> str:
    # No message repeats the address, which may hold a key.
    malformed = Problem("model.base_url is no web address. Write it like http://127.0.0.1:8000/v1.")
    text = (config.base_url or HOSTED[config.provider]).strip()
    try:
        url = urlsplit(text)
        port = url.port
    except ValueError:
        raise malformed from None
    if url.scheme not in ("http", "https") or not url.hostname or " " in text or not text.isprintable():
        raise malformed
    if "@" in url.netloc or url.query or url.fragment:
        raise Problem(
            "model.base_url holds a user, a password or a query, which would be written to params.yaml and the store. "
            "Give the bare address, and name the variable that holds the key in model.api_key_env."
        )
    host = url.netloc.lower()
    if port == {"http": 80, "https": 443}[url.scheme]:
        host = host.rpartition(":")[0]
    path = url.path.rstrip("/").removesuffix(PATHS[config.provider])
    if config.provider == "anthropic":
        path = path.removesuffix("/v1")
    return f"{url.scheme}://{host}{path}"


def endpoint(config: ModelConfig) -> str:
    return base_url(config) + PATHS[config.provider]
