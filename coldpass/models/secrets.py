"""Keys come from the environment, go to the provider, and reach nothing else."""

import os
import re

from coldpass.errors import Problem
from coldpass.models.config import ModelConfig
from coldpass.models.endpoint import HOSTED, base_url

SHORTEST_SECRET = 12
"""Shorter keys are stand-ins such as `ollama` or `EMPTY`, which honest text may well hold."""
SECRET_NAME = re.compile(r"(?:^|_)(?:API_?KEY|KEY|TOKEN|SECRET|PASSWORD)$")
VARIABLE = re.compile(r"(?!.*[A-Za-z0-9]{24})[A-Za-z_][A-Za-z0-9_]*")
"""A long unbroken stretch gives away a key that happens to be a valid name."""
KEY_SHAPED = re.compile(r"(?<![\w/-])(?:sk-[\w-]{20,}|(?:hf|gsk)_[A-Za-z0-9]{30,}|AIza[\w-]{35})")
HIDDEN = "[key]"


def api_key(config: ModelConfig) -> str:
    if config.api_key_env is None:
        # Given no key at all, an SDK would look for one elsewhere and send it to this server.
        return "none"
    _check_variable(config)
    key = os.environ.get(config.api_key_env, "").strip()
    if not key:
        raise Problem(
            f"The variable {config.api_key_env} holds no key. Run `export {config.api_key_env}=...`, name another "
            "with model.api_key_env=NAME, or set model.api_key_env=null for a server that needs no key."
        )
    if not re.fullmatch(r"[!#-&(-~]+", key):
        raise Problem(f"The key in {config.api_key_env} holds a space, a quote or a character outside ASCII.")
    return key


def secrets(config: ModelConfig) -> dict[str, str]:
    """The keys in the environment by their variables, longest first. A command may use any of them."""
    found = {
        name: value.strip()
        for name, value in os.environ.items()
        if name == config.api_key_env or (SECRET_NAME.search(name) and not value.startswith(("/", "~")))
    }
    return {
        name: value
        for name, value in sorted(found.items(), key=lambda item: -len(item[1]))
        if len(value) >= SHORTEST_SECRET
    }


def redact(text: str, keys: list[str]) -> str:
    for key in keys:
        text = text.replace(key, HIDDEN)
    return text


def refuse_secrets(model: ModelConfig, text: str) -> None:
    """Refuse a composed config that holds a key, before it is written anywhere."""
    _check_variable(model)
    if model.provider in HOSTED:
        base_url(model)
    advice = (
        "It would be written to params.yaml, dvc.lock and the store. Keep it in the environment: name its variable "
        "in model.api_key_env, or write $NAME, in single quotes, within model.command."
    )
    # YAML may fold a long value, so the model's own fields are searched as well.
    text += repr(model)
    for name, key in secrets(model).items():
        if key in text:
            raise Problem(f"The config holds the value of {name}. {advice}")
    if KEY_SHAPED.search(text):
        raise Problem(f"The config holds what looks like a key. {advice}")


def _check_variable(config: ModelConfig) -> None:
    name = config.api_key_env
    if name is not None and (not VARIABLE.fullmatch(name) or name in secrets(config).values()):
        raise Problem(
            "model.api_key_env takes the name of a variable, not the key. "
            "Run `export MY_API_KEY=...` and set model.api_key_env=MY_API_KEY."
        )
