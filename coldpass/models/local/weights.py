"""Which weights the `local` provider runs, and the GGUF file that holds them."""

import fcntl
import functools
import os
import re
from pathlib import Path

from coldpass.errors import Problem
from coldpass.hashing import hash_data, hash_file
from coldpass.models.config import ModelConfig

DEFAULT_ID = "HuggingFaceTB/SmolLM2-360M-Instruct"
QUANTISATION = "Q8_0"
CONVERTED = ["config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja", "*.safetensors"]
"""All that the converter reads."""


def source(config: ModelConfig) -> str:
    """What fixes the weights, known without a download."""
    if config.path is not None:
        return hash_model(locate(config.path))
    if not config.id or not re.fullmatch("[0-9a-f]{40}", config.revision or ""):
        raise Problem(
            "model=local needs model.id and model.revision, a repository on huggingface.co and all 40 digits of one "
            "of its commits, or else model.path. A branch or a tag can move to other weights."
        )
    return f"hub:{config.revision}:{QUANTISATION}"


def model_id(config: ModelConfig) -> str:
    """The model's name in keys and reports. A file's name is no part of it, so that moving the file costs nothing."""
    weights = source(config)
    if config.id and (config.path is None or config.id != DEFAULT_ID):
        return config.id
    return f"local-{weights.split(':')[1][:12]}"


def locate(setting: str) -> Path:
    """The GGUF file, or the folder of safetensors, that `model.path` means."""
    path = Path(os.path.abspath(os.path.expanduser(setting)))
    if not setting or not os.path.exists(path):
        raise Problem(f"model.path: {setting!r} does not exist. Name a GGUF file or a folder of safetensors.")
    if not path.is_dir():
        return path
    ggufs, safetensors = matching(path, "*.gguf"), matching(path, "*.safetensors")
    if safetensors and not ggufs:
        return path
    if len(ggufs) == 1 and not safetensors:
        return ggufs[0]
    found = ", ".join(file.name for file in ggufs + safetensors) or "no model"
    raise Problem(f"model.path: {path} holds {found}. Name one GGUF file, or a folder of safetensors alone.")


def matching(folder: Path, pattern: str) -> list[Path]:
    # macOS leaves a hidden ._NAME beside each file that it copies.
    return sorted(file for file in folder.glob(pattern) if not file.name.startswith("."))


@functools.cache
def hash_model(path: Path) -> str:
    try:
        if path.is_dir():
            files = {file.name: hash_file(file) for pattern in CONVERTED for file in matching(path, pattern)}
            return f"safetensors:{hash_data(files)}:{QUANTISATION}"
        with path.open("rb") as content:
            if content.read(4) != b"GGUF":
                raise Problem(f"model.path: {path} is no GGUF file. For safetensors, name the folder that holds them.")
        if re.search(r"-\d{5}-of-\d{5}\.gguf$", path.name):
            raise Problem(f"model.path: {path} is one part of a model. Join the parts with `llama-gguf-split --merge`.")
        return f"gguf:{hash_file(path)}"
    except OSError as error:
        raise Problem(f"model.path: cannot read {error.filename}: {error.strerror}.") from None


def gguf_path(config: ModelConfig) -> Path:
    """The user's own GGUF file, or the place in the user's cache for the converted model."""
    weights = source(config)
    if config.path is not None and (path := locate(config.path)).is_file():
        return path
    # A mistyped model.id must not find another model's weights under the same revision.
    name = hash_data([weights, config.id if config.path is None else None])
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "coldpass", "models", f"{name}.gguf")


def prepare(config: ModelConfig, target: Path) -> None:
    """Download and convert the model into `target`, unless another process does so first."""
    from coldpass.models.local.convert import convert

    partial = target.with_suffix(".partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if target.exists():
                return
            try:
                convert(download(config) if config.path is None else locate(config.path), partial, QUANTISATION)
                with partial.open("rb") as written:
                    os.fsync(written.fileno())
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
    except OSError as error:
        raise Problem(f"Cannot write the model to {target.parent}: {error}. XDG_CACHE_HOME moves it.") from None


def download(config: ModelConfig) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(str(config.id), revision=config.revision, allow_patterns=CONVERTED))
    except Exception as error:  # The hub's client raises its own errors, its HTTP library's and the system's.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise Problem(
            f"Cannot download {config.id} at {config.revision} from huggingface.co: {cause}\n"
            "Check the network, model.id and model.revision, or set model.path to a model on this machine."
        ) from None
