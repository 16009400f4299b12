"""A real Ollama with a context of 4,096, and a model of random weights for which each byte is a token."""

import os
import shutil
import socket
import subprocess
from contextlib import closing

import pytest

import tiny_model
from buying import until
from coldpass.models.config import Price, model_config
from coldpass.models.fault import ContextTooSmall
from coldpass.models.local.convert import convert
from coldpass.models.price import Prices
from coldpass.models.request import request_maker
from coldpass.models.sender import make_sender
from coldpass.records.replies import Message

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("ollama"), reason="ollama is not on PATH")]

TEMPLATE = "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>{{ end }}<|im_start|>assistant\n"


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    home = tmp_path_factory.mktemp("ollama")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tiny_model, "CONTEXT", 8192)
        convert(tiny_model.write_model(home / "model"), home / "tiny.gguf", "Q8_0")
    (home / "Modelfile").write_text(f'FROM {home}/tiny.gguf\nTEMPLATE """{TEMPLATE}"""\n')
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "OLLAMA_HOST": host}
    env |= {"OLLAMA_NO_CLOUD": "1", "OLLAMA_CONTEXT_LENGTH": "4096"}
    config = model_config("openai", id="tiny", base_url=f"http://{host}/v1", max_tokens=40, price=Price(0, 0))

    def ollama(*arguments):
        return subprocess.run(["ollama", *arguments], env=env, capture_output=True, check=False).returncode == 0

    def ask(sizes):
        turns = zip(("system", "user", "assistant", "user"), sizes, strict=False)
        messages = [Message(role, ("word " * size)[:size]) for role, size in turns]
        with closing(make_sender(config, Prices(config), (), confined=True)) as sender:
            return sender.send(request_maker(config)(messages, 1, 0, 0))

    with subprocess.Popen(["ollama", "serve"], env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            until(lambda: ollama("list"))
            assert ollama("create", "tiny", "-f", str(home / "Modelfile"))
            yield ask
        finally:
            server.terminate()


@pytest.mark.parametrize("sizes", [[500, 200], [3700, 200], [2700, 200, 900, 100]], ids=str)
def test_a_prompt_that_fits_is_read_whole(ask, sizes):
    assert ask(sizes).usage.input > sum(sizes)


@pytest.mark.parametrize(
    "sizes", [[3870, 200], [9000, 200], [3000, 200, 900, 100], [3800, 200, 300, 100], [10, 200, 4100, 50]], ids=str
)
def test_a_prompt_that_is_cut_gives_no_reply(ask, sizes):
    with pytest.raises(ContextTooSmall, match="OLLAMA_CONTEXT_LENGTH"):
        ask(sizes)
