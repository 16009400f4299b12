import pytest

from buying import KEY
from coldpass.errors import Problem
from coldpass.models.config import ModelConfig
from coldpass.models.secrets import api_key, refuse_secrets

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
        refuse_secrets(ModelConfig(**{"provider": "openai"} | settings), text)
    assert KEY not in str(problem.value)
    assert UNSET not in str(problem.value)


def test_a_stand_in_key_or_a_long_name_is_no_secret(monkeypatch):
    monkeypatch.setenv("MINE", "ollama")
    refuse_secrets(ModelConfig("openai", id="ollama", api_key_env="MINE"), "tasks: [task-with-a-very-long-name-indeed]")


def test_a_key_is_read_as_it_was_pasted(monkeypatch):
    config = ModelConfig("openai", api_key_env="MINE")
    monkeypatch.setenv("MINE", f" {KEY}\r\n")
    assert api_key(config) == KEY
    monkeypatch.setenv("MINE", f"“{KEY}”")
    with pytest.raises(Problem, match="outside ASCII"):
        api_key(config)
