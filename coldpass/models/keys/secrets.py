"""Keys come from the environment, go to the provider, and reach nothing else."""

import os
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

import msgspec

from coldpass.errors import Problem
from coldpass.models.address import normal_address
from coldpass.models.config import ModelConfig, ServerConfig
from coldpass.models.keys.literal_keys import SHORTEST_SECRET, key_variables, looks_random, setting_with_key, strings

SECRET_NAME = re.compile(r"(?:^|_)(?:API_?KEY|KEY|TOKEN|SECRET|PASSWORD)$")
VARIABLE = re.compile(r"(?!.*[A-Za-z0-9]{24})[A-Za-z_][A-Za-z0-9_]*")
"""A long unbroken stretch gives away a key that happens to be a valid name."""
IN_ADDRESS = re.compile(r"\$([A-Za-z_]\w*)")
KEY_SHAPED = re.compile(r"(?<![\w/-])(?:sk-[\w-]{20,}|(?:hf|gsk)_[A-Za-z0-9]{30,}|AIza[\w-]{35})")
HIDDEN = "[key]"
ADVICE = (
    "It would be written to params.yaml, git's objects and the store. Keep it in the environment, and name its "
    "variable: model.api_key_env=NAME; for a header, +model.headers_env.HEADER=NAME; or $NAME, in single quotes, "
    "within model.base_url or model.command."
)


def api_key(config: ModelConfig) -> str:
    if config.api_key_env is None:
        # Given no key at all, an SDK would look for one elsewhere and send it to this server.
        return "none"
    _check_variable("model.api_key_env", config.api_key_env)
    key = os.environ.get(config.api_key_env, "").strip()
    if not key:
        raise Problem(
            f"The variable {config.api_key_env} holds no key. Run `export {config.api_key_env}=...`, name another "
            "with model.api_key_env=NAME, or set model.api_key_env=null for a server that needs no key."
        )
    if not re.fullmatch(r"[!#-&(-~]+", key):
        raise Problem(f"The key in {config.api_key_env} holds a space, a quote or a character outside ASCII.")
    return key


def headers(config: ServerConfig) -> dict[str, str]:
    return {header: _value(name, "model.headers_env") for header, name in config.headers_env.items()}


def address_with_keys(config: ServerConfig) -> str:
    """Only the client gets this. Messages and records have the address with the variables' names."""

    def value_of(variable: re.Match[str]) -> str:
        return quote(_value(variable[1], "model.base_url"), safe="")

    return IN_ADDRESS.sub(value_of, config.address)


def sent_keys(config: ModelConfig) -> list[str]:
    """Return what a server is sent and so can echo, in each form that it travels in, longest first."""
    keys = set()
    for name in _named_variables(msgspec.to_builtins(config)):
        if value := os.environ.get(name, "").strip():
            keys |= {value, quote(value, safe=""), value.split()[-1]}
    return sorted(keys, key=len, reverse=True)


def secrets(config: ModelConfig) -> dict[str, str]:
    """Return the keys in the environment by their variables, longest first. A command may use any of them."""
    return _in_environment(_named_variables(msgspec.to_builtins(config)))


def redact(text: str, keys: list[str]) -> str:
    for key in keys:
        text = text.replace(key, HIDDEN)
    return text


def refuse_secrets(model: ModelConfig, text: str) -> None:
    """Refuse a composed config that holds a key, before it is written anywhere."""
    refuse_secrets_in({"model": msgspec.to_builtins(model), "text": text})


def refuse_secrets_in(config: Mapping[str, Any]) -> None:
    """As `refuse_secrets`, for a config that may not be valid. No message repeats a value."""
    model = config.get("model")
    if not isinstance(model, Mapping):
        model = {}
    for setting in ("api_key_env", "headers_env"):
        for _, name in strings(model.get(setting)):
            _check_variable(f"model.{setting}", name)
    if model.get("base_url"):
        normal_address(str(model["base_url"]))  # It refuses an address that holds a password.
    text = "\n".join(" ".join([*names, value]) for names, value in strings(config))
    for name, key in _in_environment(_named_variables(model)).items():
        if key in text:
            raise Problem(f"The config holds the value of {name}. {ADVICE}")
    if KEY_SHAPED.search(text):
        raise Problem(f"The config holds what looks like a key. {ADVICE}")
    if suspect := setting_with_key(model):
        raise Problem(
            f"{suspect} holds what looks like a key. {ADVICE} If the word is no secret and may be published, list "
            "it: '+model.not_secret=[WORD]'."
        )


def _named_variables(model: Mapping[str, Any]) -> list[str]:
    names = [name for _, name in strings([model.get("api_key_env"), model.get("headers_env")])]
    names += IN_ADDRESS.findall(str(model.get("base_url")))
    return names + key_variables(str(model.get("command")))


def _in_environment(named: list[str]) -> dict[str, str]:
    keys = {}
    for name, value in os.environ.items():
        is_path = value.startswith(("/", "~"))
        is_key = name in named or (SECRET_NAME.search(name) and not is_path)
        if is_key and len(value.strip()) >= SHORTEST_SECRET:
            keys[name] = value.strip()
    return dict(sorted(keys.items(), key=lambda item: -len(item[1])))


def _value(name: str, setting: str) -> str:
    value = os.environ.get(name, "").strip()
    if not value:
        raise Problem(f"{setting} names the variable {name}, which is empty. Run `export {name}=...`.")
    if not (value.isascii() and value.isprintable()):
        raise Problem(f"The value of {name} holds a line break or a character outside ASCII.")
    return value


def _check_variable(setting: str, name: str) -> None:
    if VARIABLE.fullmatch(name) and name not in _in_environment([]).values():
        # The variable need not be set while no call is made. Then only its spelling tells it from a key.
        plain = name.isupper() or name.lower().endswith(("key", "token", "secret")) or len(name) < SHORTEST_SECRET
        if name in os.environ or (plain and not looks_random(name)):
            return
    raise Problem(
        f"{setting} takes the name of a variable, not the key. Run `export MY_API_KEY=...` and give MY_API_KEY."
    )
