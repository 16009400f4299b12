import json

import gguf
import numpy as np
import pytest

from coldpass.errors import Problem
from coldpass.models.local.convert import convert
from tiny_model import TEMPLATE, TOKENS, tensors, write_model, write_safetensors


@pytest.fixture
def folder(tmp_path):
    return write_model(tmp_path / "model")


def converted(folder, quantisation="F32"):
    convert(folder, folder.parent / "out.gguf", quantisation)
    reader = gguf.GGUFReader(folder.parent / "out.gguf")
    fields = {name: field.contents() for name, field in reader.fields.items()}
    return fields, {tensor.name: gguf.dequantize(tensor.data, tensor.tensor_type) for tensor in reader.tensors}


def edit(file, **changes):
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


@pytest.mark.parametrize("dtype", ["BF16", "F16", "F32"])
def test_weights_keep_their_values_and_rotary_pairs_become_neighbours(folder, dtype):
    write_safetensors(folder / "model.safetensors", tensors(), dtype)
    _, found = converted(folder)
    given = {name.split(".")[-2]: values for name, values in tensors().items()}
    head = [row for pair in zip(range(16), range(16, 32), strict=True) for row in pair]
    assert len(found) == len(given)
    assert np.array_equal(found["blk.0.attn_v.weight"], given["v_proj"])
    assert np.array_equal(found["blk.0.attn_k.weight"], given["k_proj"][head])
    assert np.array_equal(found["blk.0.attn_q.weight"], given["q_proj"][head + [32 + row for row in head]])


def test_quantising_rounds_matrices_and_leaves_norms_exact(folder):
    _, found = converted(folder, "Q8_0")
    assert 0 < np.abs(found["token_embd.weight"] - tensors()["model.embed_tokens.weight"]).max() < 0.003
    assert np.array_equal(found["output_norm.weight"], tensors()["model.norm.weight"])


def test_the_tokenizer_and_the_shape_carry_over(folder):
    fields, _ = converted(folder)
    assert fields["tokenizer.ggml.tokens"] == TOKENS
    assert fields["tokenizer.ggml.token_type"][:3] == [gguf.TokenType.CONTROL] * 2 + [gguf.TokenType.NORMAL]
    assert fields["tokenizer.ggml.merges"] == ["a b"]
    assert fields["tokenizer.ggml.pre"] == "gpt-2"
    assert fields["tokenizer.ggml.eos_token_id"] == 1
    assert fields["tokenizer.chat_template"] == TEMPLATE
    assert fields["llama.rope.freq_base"] == 5000


def test_a_model_in_shards_and_the_newer_layout_converts(folder):
    (folder / "model.safetensors").unlink()
    for index in (0, 1):
        write_safetensors(folder / f"model-{index}.safetensors", dict(list(tensors().items())[index::2]))
    (folder / "._model-0.safetensors").write_bytes(b"\0\5\26\7")
    (folder / "chat_template.jinja").write_text("newer")
    edit(folder / "config.json", rope_parameters={"rope_type": "default", "rope_theta": 700})
    fields, found = converted(folder)
    assert (len(found), fields["tokenizer.chat_template"], fields["llama.rope.freq_base"]) == (11, "newer", 700)


@pytest.mark.parametrize(
    ("file", "changes", "message"),
    [
        ("config.json", {"model_type": "qwen2"}, "'qwen2', not 'llama'.*GGUF"),
        ("config.json", {"rope_scaling": {"rope_type": "llama3"}}, "sets rope_scaling.*GGUF"),
        ("config.json", {"rope_parameters": {"rope_type": "yarn"}}, "sets rope_type.*GGUF"),
        ("config.json", {"tie_word_embeddings": False}, "'lm_head.weight' is missing"),
        ("tokenizer.json", {"model": {"type": "Unigram"}}, "not byte-level BPE.*GGUF"),
        ("tokenizer.json", {"pre_tokenizer": {"type": "Metaspace"}}, "not byte-level BPE.*GGUF"),
        ("tokenizer_config.json", {"chat_template": None}, "no chat template"),
    ],
)
def test_a_model_that_would_come_out_wrong_is_refused(folder, file, changes, message):
    edit(folder / file, **changes)
    with pytest.raises(Problem, match=message):
        converted(folder)


@pytest.mark.parametrize("file", ["config.json", "tokenizer.json", "model.safetensors"])
@pytest.mark.parametrize("damage", [lambda whole: whole[:-9], lambda _: b"", lambda _: b"version 1\noid sha256:0\n"])
def test_a_damaged_file_is_named(folder, file, damage):
    (folder / file).write_bytes(damage((folder / file).read_bytes()))
    with pytest.raises(Problem, match=f"damaged or incomplete: {file}"):
        converted(folder)
