import ctypes
import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from buying import shop_fixture  # noqa: F401
from coldpass.errors import Problem
from coldpass.hashing import hash_bytes
from coldpass.models.config import model_config
from coldpass.models.local.convert import convert
from coldpass.models.local.provider import Local
from coldpass.models.request import request_maker
from coldpass.records.replies import Message
from coldpass.sandbox.warden import PIDFD_OPEN
from tiny_model import CONTEXT, tensors, write_model, write_safetensors

DEFAULT = model_config(**yaml.safe_load((Path(__file__).parents[3] / "conf/model/local.yaml").read_text()))
LETTERS = {"grammar": "root ::= [a-z]{300}"}


def own(path, **changes):
    return replace(DEFAULT, **{"path": str(path), "max_tokens": 8, "temperature": 2.0, "extra": LETTERS} | changes)


def ask(config, ticket="Go.", card="You write.", sample=0):
    return request_maker(config)([Message("system", card), Message("user", ticket)], 1, sample, 0)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return write_model(tmp_path / "model")


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    root = tmp_path_factory.mktemp("tiny")
    convert(write_model(root / "model"), root / "tiny.gguf", "Q8_0")
    return root / "tiny.gguf"


@pytest.fixture(scope="module")
def model(tiny):
    with closing(Local(own(tiny))) as local:
        yield local


def test_the_default_models_part_of_the_key_never_changes():
    assert DEFAULT.source() == "hub:a10cc1512eabd3dde888204e902eca88bddb4951:Q8_0"
    assert DEFAULT.name() == "HuggingFaceTB/SmolLM2-360M-Instruct"


def test_nothing_heavy_is_imported_before_a_call():
    script = "import sys, coldpass.models.local; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert not loaded & {"numpy", "gguf", "xllamacpp", "huggingface_hub", "anthropic", "openai"}


@pytest.mark.parametrize("revision", [None, "main", "a10cc15"])
def test_a_revision_that_can_move_is_refused(revision):
    with pytest.raises(Problem, match="all 40 digits"):
        replace(DEFAULT, revision=revision).source()


def test_a_file_is_known_by_its_content_and_not_as_the_default_model(tiny, tmp_path):
    shutil.copy(tiny, tmp_path / "renamed.gguf")
    digest = hash_bytes(tiny.read_bytes())
    for path in (tiny, tmp_path / "renamed.gguf", tmp_path):
        assert (own(path).source(), own(path).name()) == (f"gguf:{digest}", f"local-{digest[:12]}")
    assert own(tiny, id="mine").name() == "mine"


def test_a_folder_is_known_by_the_files_that_are_converted(tmp_path):
    first, same, weights, template = (write_model(tmp_path / name) for name in "abcd")
    (same / "README.md").write_text("Notes")
    write_safetensors(weights / "model.safetensors", {name: -values for name, values in tensors().items()})
    (template / "chat_template.jinja").write_text("other")
    assert own(first).source() == own(same).source()
    assert len({own(path).source() for path in (first, weights, template)}) == 3


@pytest.mark.parametrize(
    ("files", "path", "message"),
    [
        ({}, "absent", "does not exist"),
        ({}, ".", "holds no model"),
        ({"a.gguf": "GGUF", "b.gguf": "GGUF"}, ".", "holds a.gguf, b.gguf"),
        ({"a.gguf": "GGUF", "b.safetensors": ""}, ".", "holds a.gguf, b.safetensors"),
        ({"a.gguf": "<html>"}, "a.gguf", "is no GGUF file"),
        ({"a-00001-of-00002.gguf": "GGUF"}, "a-00001-of-00002.gguf", "one part of a model"),
    ],
)
def test_a_path_that_is_not_one_model_is_refused(tmp_path, files, path, message):
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    with pytest.raises(Problem, match=message):
        own(tmp_path / path).source()


def test_a_reply_that_reaches_the_limit_says_so(model, tiny):
    request = ask(own(tiny))
    reply = model.send(request)
    assert reply.intact
    assert (reply.request, reply.model, reply.cost_usd) == (request, own(tiny).name(), 0.0)
    assert (reply.stop, reply.usage.output) == ("length", 8)
    assert reply.usage.input == len("<system\nYou write.><user\nGo.><assistant\n")
    assert set(reply.raw_usage) == {"prompt_tokens", "completion_tokens", "total_tokens", "prompt_tokens_details"}


def test_a_reply_is_verbatim_and_ends_at_the_end_token(model, tiny):
    reply = model.send(ask(own(tiny, max_tokens=40, extra={"grammar": r'root ::= "\n  <think>a</think>é \n"'})))
    assert (reply.text, reply.stop) == ("\n  <think>a</think>é \n", "end")


def test_the_seed_comes_from_the_key(model, tiny):
    first, other, again = (model.send(ask(own(tiny), sample=sample)).text for sample in (0, 1, 0))
    assert first == again != other


def test_only_the_requests_own_settings_narrow_the_draw(model, tiny):
    def drawn(**extra):
        config = own(tiny, max_tokens=200, temperature=100.0, extra={"logit_bias": [[1, False]], **extra})
        return model.send(ask(config)).text

    assert len(set(drawn())) > 41 >= len(set(drawn(top_k=1)))


def test_calls_at_once_get_their_own_replies_and_read_a_prompt_once(model, tiny):
    configs = [own(tiny, extra={"grammar": f'root ::= "{index}"'}) for index in range(2 * model.slots)]
    with ThreadPoolExecutor(len(configs)) as pool:
        replies = list(pool.map(model.send, [ask(config, card="A new card. " * 9) for config in configs]))
    assert [reply.text for reply in replies] == [str(index) for index in range(len(configs))]
    *others, first = sorted(reply.usage.input - reply.usage.cache_read for reply in replies)
    assert first > 100
    assert set(others) == {1}


@pytest.mark.parametrize(
    ("ticket", "changes", "message"),
    [
        ("x" * CONTEXT, {}, f"does not fit the local model's context of {CONTEXT}"),
        ("x" * (CONTEXT - 50), {"max_tokens": 30}, r"left room for only \d+ of the reply's 30"),
        ("x", {"extra": {"top_k": "many"}}, "top_k"),
        ("x", {"extra": {"n_predict": 2}}, "Set model.max_tokens"),
    ],
    ids=["prompt", "reply", "setting", "second limit"],
)
def test_a_fault_is_no_reply_and_spoils_no_later_call(model, tiny, ticket, changes, message):
    with pytest.raises(Problem, match=message):
        model.send(ask(own(tiny, **changes), ticket))
    assert model.send(ask(own(tiny))).usage.output == 8


def test_two_runs_convert_together_and_a_third_is_silent(folder, tmp_path, capfd):
    def run(_):
        with closing(Local(own(folder))) as local:
            return local.send(ask(own(folder))).text

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(run, range(2))
    assert "Converting" in capfd.readouterr().err
    assert first == second == run(2)
    assert capfd.readouterr() == ("", "")
    assert sorted(file.suffix for file in (tmp_path / "cache/coldpass/models").iterdir()) == [".gguf", ".lock"]


def test_a_file_that_does_not_load_is_named(tiny, tmp_path):
    (cut := tmp_path / "cut.gguf").write_bytes(tiny.read_bytes()[:-999])
    with closing(Local(own(cut))) as local:
        for _ in range(2):
            with pytest.raises(Problem, match=r"(?s)could not load \S+cut\.gguf.*corrupted or incomplete"):
                local.send(ask(own(cut)))


def test_a_missing_extra_says_how_to_install_it(tiny, monkeypatch):
    monkeypatch.setitem(sys.modules, "xllamacpp", None)
    with pytest.raises(Problem, match=r"needs xllamacpp.*coldpass\[local\]"):
        Local(own(tiny)).send(ask(own(tiny)))


@pytest.mark.slow  # The hub's client retries for half a minute.
def test_a_hub_that_cannot_be_reached_is_named(tmp_path, monkeypatch):
    for name in ("XDG_CACHE_HOME", "HF_HOME", "HF_HUB_CACHE"):
        monkeypatch.setenv(name, str(tmp_path))
    with socket.socket() as deaf, closing(Local(DEFAULT)) as local:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        with pytest.raises(Problem, match="Cannot download HuggingFaceTB"):
            local.send(ask(DEFAULT))


def test_closing_leaves_nothing_and_starts_nothing(tiny, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with closing(Local(own(tiny))) as local:
        local.send(ask(own(tiny)))
        assert list(tmp_path.iterdir())
    with pytest.raises(Problem, match="has been stopped"):
        local.send(ask(own(tiny)))
    assert not list(tmp_path.iterdir())


def test_an_interrupt_does_not_wait_for_a_model_that_is_loading(shop, tiny, monkeypatch):
    closed = threading.Event()

    class Loading:
        close = closed.set

        def wait(self):
            os.kill(os.getpid(), signal.SIGINT)
            outcomes.append(closed.wait(30))
            raise Problem("Stopped.")

    outcomes = []
    monkeypatch.setattr("coldpass.models.local.provider.start", lambda _: Loading())
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(Problem, match="Interrupted"):
            shop.buy(own(tiny))
    finally:
        signal.signal(signal.SIGINT, handler)
    assert outcomes == [True]


HOLDER = """
import signal, sys
from coldpass.models.config import model_config
from coldpass.models.local.llama_server import LlamaServer as Server
signal.signal(signal.SIGINT, lambda *_: None)
server = Server(model_config("local", path=sys.argv[1]))
server.wait()
print(server._process.pid, flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("ending", ["exit", "kill", "ctrl-c"])
def test_the_models_process_does_not_outlive_the_run(tiny, ending):
    command = [sys.executable, "-c", HOLDER, tiny]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True) as run,
        open(ctypes.CDLL(None).syscall(PIDFD_OPEN, int(run.stdout.readline()), 0)) as server,
    ):
        {"exit": run.stdin.close, "kill": run.kill, "ctrl-c": lambda: os.killpg(run.pid, signal.SIGINT)}[ending]()
        assert select.select([server], [], [], 60)[0]


@pytest.mark.slow
def test_the_embedded_model_answers_and_stops():
    config = replace(DEFAULT, max_tokens=24, temperature=0.0)
    with closing(Local(config)) as local:
        reply = local.send(ask(config, "What is the capital of France?", "Answer briefly."))
    assert "Paris" in reply.text
    assert (reply.stop, reply.model) == ("end", DEFAULT.id)
