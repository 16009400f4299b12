"""The GGUF file that llama.cpp loads: the user's own, or one that is converted once and cached."""

import os
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.models.config import LocalConfig
from coldpass.models.local.weights import CONVERTED, QUANTISATION, locate


def gguf_path(config: LocalConfig) -> Path:
    """Return the user's own GGUF file, or the place in the user's cache for the converted model."""
    weights = config.source()
    if config.path is not None and locate(config.path).is_file():
        return locate(config.path)
    # A mistyped model.id must not find another model's weights under the same revision.
    repository = config.id if config.path is None else None
    return user_cache_path("coldpass") / "models" / f"{hash_data([weights, repository])}.gguf"


def prepare(config: LocalConfig, target: Path) -> None:
    """Download and convert the model into `target`, unless another process does so first."""
    from coldpass.models.local.convert import convert

    partial = target.with_suffix(".partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if target.exists():
                return
            try:
                folder = download(config) if config.path is None else locate(config.path)
                convert(folder, partial, QUANTISATION)
                with partial.open("rb") as written:
                    os.fsync(written.fileno())
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
    except OSError as error:
        raise Problem(f"Cannot write the model to {target.parent}: {error}. XDG_CACHE_HOME moves it.") from None


def download(config: LocalConfig) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(str(config.id), revision=config.revision, allow_patterns=CONVERTED))
    except Exception as error:  # The hub's client raises its own errors, its HTTP library's and the system's.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise Problem(
            f"Cannot download {config.id} at {config.revision} from huggingface.co: {cause}\n"
            "Check the network, model.id and model.revision, or set model.path to a model on this machine."
        ) from None
