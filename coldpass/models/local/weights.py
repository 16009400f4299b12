"""Which weights the `local` provider runs, and the hash that stands for them in a reply's key."""

import functools
import os
import re
from pathlib import Path

from coldpass.errors import Problem
from coldpass.hashing import hash_data, hash_file

DEFAULT_ID = "HuggingFaceTB/SmolLM2-360M-Instruct"
QUANTISATION = "Q8_0"
CONVERTED = ["config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja", "*.safetensors"]
"""All that the converter reads."""


def hub_source(repository: str | None, revision: str | None) -> str:
    """Return what fixes the weights of a model on the hub. It is known without a download."""
    if not repository or not re.fullmatch("[0-9a-f]{40}", revision or ""):
        raise Problem(
            "model=local needs model.id and model.revision, a repository on huggingface.co and all 40 digits of one "
            "of its commits, or else model.path. A branch or a tag can move to other weights."
        )
    return f"hub:{revision}:{QUANTISATION}"


def locate(setting: str) -> Path:
    """Return the GGUF file, or the folder of safetensors, that `model.path` means."""
    path = Path(os.path.abspath(os.path.expanduser(setting)))
    if not setting or not os.path.exists(path):
        raise Problem(f"model.path: {setting!r} does not exist. Name a GGUF file or a folder of safetensors.")
    if not path.is_dir():
        return path
    ggufs = matching(path, "*.gguf")
    safetensors = matching(path, "*.safetensors")
    if safetensors and not ggufs:
        return path
    if len(ggufs) == 1 and not safetensors:
        return ggufs[0]
    names = ", ".join(file.name for file in ggufs + safetensors) or "no model"
    raise Problem(f"model.path: {path} holds {names}. Name one GGUF file, or a folder of safetensors alone.")


def matching(folder: Path, pattern: str) -> list[Path]:
    # macOS leaves a hidden ._NAME beside each file that it copies.
    return sorted(file for file in folder.glob(pattern) if not file.name.startswith("."))


@functools.cache
def hash_model(path: Path) -> str:
    try:
        if path.is_dir():
            files: dict[str, str] = {}
            for pattern in CONVERTED:
                files |= {file.name: hash_file(file) for file in matching(path, pattern)}
            return f"safetensors:{hash_data(files)}:{QUANTISATION}"
        with path.open("rb") as content:
            if content.read(4) != b"GGUF":
                raise Problem(f"model.path: {path} is no GGUF file. For safetensors, name the folder that holds them.")
        if re.search(r"-\d{5}-of-\d{5}\.gguf$", path.name):
            raise Problem(f"model.path: {path} is one part of a model. Join the parts with `llama-gguf-split --merge`.")
        return f"gguf:{hash_file(path)}"
    except OSError as error:
        raise Problem(f"model.path: cannot read {error.filename}: {error.strerror}.") from None
