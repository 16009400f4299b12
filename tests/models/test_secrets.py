import pytest

from buying import KEY, WIRES, served, shop_fixture  # noqa: F401
from coldpass.errors import Problem
from coldpass.models.config import model_config
from coldpass.models.keys.credentials import read_credentials
from coldpass.models.keys.secrets import api_key, refuse_secrets, refuse_secrets_in
from coldpass.runs.describe import describe_model
from servers import Fail, serve

UNSET = "Zq8" * 12


@pytest.mark.parametrize(
    ("settings", "text"),
    [
        ({"api_key_env": "MINE"}, f"suite: {KEY}"),
        ({"api_key_env": KEY}, ""),
        ({"api_key_env": UNSET}, ""),
        ({"base_url": f"https://me:{UNSET}@example.com/v1"}, ""),
        ({"base_url": f"https://example.com/v1?key={UNSET}"}, ""),
        ({"api_key_env": "MINE", "base_url": f"https://example.com/{KEY}/v1"}, ""),
        ({"provider": "command", "command": f"llm --key {KEY}-2"}, ""),
        ({"provider": "command", "command": f"llm --key sk-{UNSET}"}, ""),
    ],
)
def test_a_config_with_a_key_is_refused_without_repeating_it(settings, text, monkeypatch):
    monkeypatch.setenv("MINE", KEY)
    monkeypatch.setenv("OTHER_TOKEN", f"{KEY}-2")
    with pytest.raises(Problem) as problem:
        refuse_secrets(model_config(**{"provider": "openai"} | settings), text)
    assert KEY not in str(problem.value)
    assert UNSET not in str(problem.value)


def test_a_stand_in_key_or_a_long_name_is_no_secret(monkeypatch):
    monkeypatch.setenv("MINE", "ollama")
    refuse_secrets(
        model_config("openai", id="ollama", api_key_env="MINE"), "tasks: [task-with-a-very-long-name-indeed]"
    )


def test_a_key_is_read_as_it_was_pasted(monkeypatch):
    config = model_config("openai", api_key_env="MINE")
    monkeypatch.setenv("MINE", f" {KEY}\r\n")
    assert api_key(config) == KEY
    monkeypatch.setenv("MINE", f"“{KEY}”")
    with pytest.raises(Problem, match="outside ASCII"):
        api_key(config)


MARK = "marked-dummy-word"
"""It has no known prefix, no random look, and is in no variable."""
RANDOM = "q7Zp2mXw9Lk4Rt6B"


@pytest.mark.parametrize(
    "model",
    [
        {"extra": {"extra_headers": {"X-Gateway": MARK}}},
        {"extra": {"headers": {"Authorization": f"Bearer {MARK}"}}},
        {"extra": {"api_key": MARK}},
        {"extra": {"user": RANDOM}},
        {"api_key": MARK},
        {"api_key_env": "marked_dummy_word"},
        {"headers_env": {"X-Gateway": MARK}},
        {"provider": "openai", "base_url": f"https://example.com/{MARK}/v1"},
        {"command": f"llm --api-key {MARK}"},
        {"command": f"llm --token='{MARK}'"},
        {"command": f"aider --api-key openai={MARK}"},
        {"command": f"MY_KEY={MARK} llm"},
        {"command": f"curl -H 'Authorization: Bearer {MARK}'"},
        {"command": f'curl -H "X-Gateway: {MARK}"'},
        {"command": f"curl -u me:{MARK}"},
        {"command": f"curl https://me:{MARK}@example.com"},
        {"command": f"curl https://example.com/v1?key={MARK}"},
        {"command": f"curl https://example.com/{MARK}-1/v1"},
        {"command": f"""curl -d '{{"token": "{MARK}"}}'"""},
        {"command": f"ask {RANDOM}"},
    ],
    ids=str,
)
def test_a_key_with_no_known_prefix_is_refused(model):
    with pytest.raises(Problem) as problem:
        refuse_secrets_in({"model": model})
    assert "marked" not in str(problem.value) and RANDOM not in str(problem.value)


@pytest.mark.parametrize(
    "model",
    [
        {"extra": {"prompt_cache_key": MARK, "provider": {"order": ["google-vertex/europe"]}, "seed": 1234567890123}},
        {"extra": {"extra_headers": {"HTTP-Referer": "https://example.com/me"}}},
        {"headers_env": {"X-Gateway": "GATEWAY_AUTHORIZATION"}},
        {"provider": "openai", "base_url": "https://example.com/$GATEWAY_PASSWORD/v1"},
        {"provider": "openai", "base_url": "https://example.com/compatible-mode/v1"},
        {"provider": "openai", "base_url": "https://example.com/openai/deployments/my-gpt-deployment-2"},
        {"provider": "openai", "base_url": f"https://example.com/{RANDOM}/v1", "not_secret": [RANDOM]},
        {"command": "llm -m Meta-Llama-3.1-8B-Instruct-Q4_K_M --key openai -o max_tokens 100"},
        {"command": f"/nix/store/{RANDOM}/bin/ask --key-file ~/.config/secret-keys/one"},
        {"command": 'curl -H "Authorization: Bearer $MY_LONG_VARIABLE" -H "Content-Type: application/json" -d @-'},
        {"command": "curl http://127.0.0.1:8000/v1/chat/completions"},
        {"command": f"uvx --from git+https://example.com/SWE-agent/mini-swe-agent@{'a1' * 20} mini"},
    ],
    ids=str,
)
def test_ordinary_settings_are_no_keys(model):
    refuse_secrets_in({"model": model})


@pytest.mark.parametrize("wire", WIRES)
def test_keys_for_a_header_and_an_address_reach_only_the_server(shop, wire, monkeypatch):
    monkeypatch.setenv("FOR_HEADER", f"Bearer {MARK}-1")
    monkeypatch.setenv("FOR_PATH", f"{MARK}-2")
    answers = iter([Fail(200, message=f"{MARK}-1 {MARK}-2"), f"{MARK}-1 {MARK}-2"])
    with serve(lambda _: next(answers), wire) as server:
        address = f"http://127.0.0.1:{server.server_port}/$FOR_PATH/v1"
        [reply] = shop.buy(served(server, base_url=address, headers_env={"X-Gateway": "FOR_HEADER"}))
    path, headers = server.heads[0]
    assert (path.split("/")[1], headers["X-Gateway"], reply.text) == (f"{MARK}-2", f"Bearer {MARK}-1", "[key] [key]")
    assert shop.faults
    assert not [file for file in shop.project.root.rglob("*.json*") if MARK in file.read_text()]


def test_a_variable_that_a_command_gives_as_its_key_is_hidden(shop, monkeypatch):
    monkeypatch.setenv("MINE", MARK)
    assert shop.buy(model_config("command", id="m", command="echo --key $MINE"))[0].text == "--key [key]\n"


@pytest.mark.parametrize(
    "text",
    [
        f'{{"tokens": {{"refresh_token": "{MARK}"}}, "model": "claude-sonnet"}}',
        f"export MY_KEY='{MARK}'\nMODEL=claude-sonnet\n",
        f"openai-api-key: {MARK}\r\nmodel: claude-sonnet\r\n",
        f'[login]\ntoken = "{MARK}"\n',
        f"machine example.com login me password {MARK}\n",
        f"\ufeff{MARK}\n",
    ],
)
def test_the_secret_in_a_file_of_credentials_is_told_from_its_settings(tmp_path, text):
    (tmp_path / "file").write_text(text)
    assert read_credentials([tmp_path / "file"]).secrets == [MARK]


@pytest.mark.parametrize(
    ("command", "published"),
    [
        ("claude --dangerously-skip-permissions --model claude-sonnet-4.5 {ticket}", None),
        ('MSWEA_CONFIGURED=1 mini --key "$MY_LONG_VARIABLE"', None),
        (f"ask {MARK} --as={MARK}", "ask <withheld> --as=<withheld>"),
        ("curl https://me:pw@example.com/team/v1?x=1 | jq", "curl https://example.com/<withheld> | jq"),
    ],
)
def test_a_published_command_has_no_word_that_could_be_a_key(command, published):
    shown = describe_model(model_config("agent", id="claude-sonnet-4.5", command=command))
    assert shown["command"] == (published or command)
