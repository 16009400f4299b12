"""Turn a Llama model's safetensors into a GGUF file, without torch."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import msgspec
import numpy as np
import orjson
from numpy.typing import NDArray

from coldpass.errors import Problem

Json = dict[str, Any]

# llama.cpp knows each way of splitting text by a name, and a wrong name gives wrong tokens without an error.
BYTE_LEVEL = {"type": "ByteLevel", "add_prefix_space": False, "use_regex": True}
DIGITS = {"type": "Digits", "individual_digits": True}
SPLITTERS = {"gpt-2": [BYTE_LEVEL], "smollm": [DIGITS, BYTE_LEVEL]}
DTYPES = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}


class Unsupported(Exception):
    """A sound model that this converter would get wrong."""


def convert(folder: Path, target: Path, quantisation: str) -> None:
    """Write the model in `folder` to `target`, with its matrices in the GGML type named `quantisation`."""
    writer = gguf.GGUFWriter(target, "llama")
    try:
        config = read_json(folder / "config.json")
        add_shape(writer, config)
        add_tokenizer(writer, folder, config)
        add_weights(writer, folder, config, gguf.GGMLQuantizationType[quantisation])
    except Unsupported as reason:
        raise Problem(
            f"{folder} cannot be converted: {reason}. Set model.path to a GGUF file of this model; "
            "llama.cpp's convert_hf_to_gguf.py makes one."
        ) from None
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise Problem(f"The model in {folder} is damaged or incomplete: {cause}. Download it again.") from None
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


def read_json(path: Path) -> Json:
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=Json)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise ValueError(f"{path.name}: {error}") from None


def add_shape(writer: gguf.GGUFWriter, config: Json) -> None:
    if config.get("model_type") != "llama":
        raise Unsupported(f"its model_type is {config.get('model_type')!r}, not 'llama'")
    for key in ("rope_scaling", "rope_interleaved", "quantization_config", "attention_bias", "mlp_bias"):
        if config.get(key):
            raise Unsupported(f"its config.json sets {key}")
    if config.get("hidden_act", "silu") != "silu":
        raise Unsupported("its hidden_act is not 'silu'")
    rope = config.get("rope_parameters") or config
    if rope.get("rope_type", "default") != "default":
        raise Unsupported("its config.json sets rope_type")
    heads = config["num_attention_heads"]
    head_size = config.get("head_dim") or config["hidden_size"] // heads
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config.get("num_key_value_heads") or heads)
    writer.add_key_length(head_size)
    writer.add_value_length(head_size)
    writer.add_rope_dimension_count(head_size)
    writer.add_rope_freq_base(rope.get("rope_theta", 10000.0))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: Json) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    settings = read_json(folder / "tokenizer_config.json")
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(splitter(tokenizer))

    added = tokenizer["added_tokens"]
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    tokens = [f"[PAD{index}]" for index in range(config["vocab_size"])]
    kinds = [gguf.TokenType.UNUSED] * len(tokens)
    for text, index in ids.items():
        tokens[index] = text
        kinds[index] = gguf.TokenType.NORMAL
    for token in added:
        kinds[token["id"]] = gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])

    def token_id(token: str | Json) -> int:
        return int(ids[token if isinstance(token, str) else token["content"]])

    writer.add_eos_token_id(token_id(settings["eos_token"]))
    writer.add_bos_token_id(token_id(settings.get("bos_token") or settings["eos_token"]))
    writer.add_add_bos_token(False)  # A chat template writes the token itself where the model wants one.

    file = folder / "chat_template.jinja"
    template = file.read_text("utf-8-sig") if file.exists() else settings.get("chat_template")
    if not isinstance(template, str):
        raise Problem(f"The model in {folder} has no chat template. Set model.path to its instruction-tuned version.")
    writer.add_chat_template(template)


def splitter(tokenizer: Json) -> str:
    """Return llama.cpp's name for the way in which the tokenizer splits text."""
    model = tokenizer["model"]
    pre_tokenizer = tokenizer.get("pre_tokenizer") or {}
    is_plain = not tokenizer.get("normalizer") and not model.get("ignore_merges")
    if model["type"] == "BPE" and is_plain:
        steps = []
        for step in pre_tokenizer.get("pretokenizers", [pre_tokenizer]):
            steps.append({key: value for key, value in step.items() if key != "trim_offsets"})
        for name, known in SPLITTERS.items():
            if steps == known:
                return name
    raise Unsupported("its tokenizer is not byte-level BPE that splits text as GPT-2 or SmolLM does")


def add_weights(writer: gguf.GGUFWriter, folder: Path, config: Json, quantisation: gguf.GGMLQuantizationType) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = config["num_attention_heads"]
    rotated = {"q_proj": heads, "k_proj": config.get("num_key_value_heads") or heads}
    block_size = gguf.GGML_QUANT_SIZES[quantisation][0]
    added = set()
    for file in sorted(folder.glob("[!.]*.safetensors")):
        for name, values in read_safetensors(file):
            new_name = names.get_name(name, try_suffixes=(".weight",))
            if new_name is None:
                raise Unsupported(f"{file.name} holds the unknown tensor {name}")
            layer = name.split(".")[-2]
            if layer in rotated:
                # Rotary pairs lie half a head apart in safetensors, and side by side in GGUF.
                halves = values.reshape(rotated[layer], 2, -1, values.shape[1])
                values = halves.swapaxes(1, 2).reshape(values.shape)
            whole_blocks = values.ndim == 2 and values.shape[1] % block_size == 0
            kind = quantisation if whole_blocks else gguf.GGMLQuantizationType.F32
            writer.add_tensor(new_name, gguf.quantize(values, kind), raw_dtype=kind)
            added.add(new_name)
    # llama.cpp would use the embeddings in its place, without an error.
    if not config.get("tie_word_embeddings") and "output.weight" not in added:
        raise KeyError("lm_head.weight")


def read_safetensors(file: Path) -> Iterator[tuple[str, NDArray[np.float32]]]:
    try:
        content = np.memmap(file, mode="r")
        start = 8 + int.from_bytes(bytes(content[:8]), "little")
        if start > len(content):
            raise ValueError("it has no safetensors header")
        header = orjson.loads(bytes(content[8:start]))
        header.pop("__metadata__", None)
        for name, entry in header.items():
            if entry["dtype"] not in DTYPES:
                raise Unsupported(f"{name} has the type {entry['dtype']}")
            low, high = entry["data_offsets"]
            if start + high > len(content):
                raise ValueError("it is cut short")
            values = np.frombuffer(content[start + low : start + high], DTYPES[entry["dtype"]])
            if entry["dtype"] == "BF16":
                values = (values.astype(np.uint32) << 16).view(np.float32)
            yield name, values.astype(np.float32).reshape(entry["shape"])
    except ValueError as error:
        raise ValueError(f"{file.name}: {error}") from None
