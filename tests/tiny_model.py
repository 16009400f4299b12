"""A Llama model of random weights, small enough to convert and load within a test."""

import json

import numpy as np
from gguf.vocab import bytes_to_unicode

CONTEXT = 256
WIDTH = 64
TOKENS = ["<|im_start|>", "<|im_end|>", *bytes_to_unicode().values(), "ab"]
TEMPLATE = (
    "{% for m in messages %}{{ '<|im_start|>' + m['role'] + '\n' + m['content'] + '<|im_end|>' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\n' }}{% endif %}"
)


def tensors():
    random = np.random.default_rng(0)
    layer = {
        **dict.fromkeys(("input_layernorm", "post_attention_layernorm"), (WIDTH,)),
        **dict.fromkeys(("self_attn.q_proj", "self_attn.o_proj"), (WIDTH, WIDTH)),
        **dict.fromkeys(("self_attn.k_proj", "self_attn.v_proj"), (WIDTH // 2, WIDTH)),
        **dict.fromkeys(("mlp.gate_proj", "mlp.up_proj", "mlp.down_proj"), (WIDTH, WIDTH)),
    }
    shapes = {"embed_tokens": (len(TOKENS), WIDTH), "norm": (WIDTH,)} | {f"layers.0.{k}": v for k, v in layer.items()}
    # Each of these values is exact in all three float types.
    return {f"model.{k}.weight": random.integers(-8, 9, shape).astype("<f4") / 16 for k, shape in shapes.items()}


def write_safetensors(path, named, dtype="BF16"):
    header, data = {"__metadata__": {"format": "pt"}}, b""
    for name, values in named.items():
        raw = {"F16": values.astype("<f2"), "BF16": (values.view("<u4") >> 16).astype("<u2")}.get(dtype, values)
        header[name] = {"dtype": dtype, "shape": values.shape, "data_offsets": [len(data), len(data) + raw.nbytes]}
        data += raw.tobytes()
    text = json.dumps(header).encode()
    path.write_bytes(len(text).to_bytes(8, "little") + text + data)


def write_model(folder):
    folder.mkdir()
    files = {
        "config.json": {
            "model_type": "llama",
            "hidden_size": WIDTH,
            "intermediate_size": WIDTH,
            "num_hidden_layers": 1,
            "num_attention_heads": 2,
            "num_key_value_heads": 1,
            "max_position_embeddings": CONTEXT,
            "rms_norm_eps": 1e-5,
            "rope_theta": 5000,
            "tie_word_embeddings": True,
            "vocab_size": len(TOKENS),
        },
        "tokenizer.json": {
            "added_tokens": [{"id": index, "content": TOKENS[index], "special": True} for index in (0, 1)],
            "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True, "use_regex": True},
            "model": {"type": "BPE", "vocab": {text: i for i, text in enumerate(TOKENS)}, "merges": [["a", "b"]]},
        },
        "tokenizer_config.json": {"eos_token": {"content": "<|im_end|>"}, "chat_template": TEMPLATE},
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    write_safetensors(folder / "model.safetensors", tensors())
    return folder
