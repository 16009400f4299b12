"""The last look for secrets before a run is published. Its replies may have been stored with less care."""

from pathlib import Path

import msgspec
import yaml

from coldpass.errors import Problem
from coldpass.models.config import ModelConfig, model_config
from coldpass.models.keys.credentials import read_credentials
from coldpass.models.keys.literal_keys import setting_with_key
from coldpass.models.keys.secrets import secrets
from coldpass.project.layout import Project
from coldpass.records.runs import Run
from coldpass.runs.find import files_of


def refuse_leaks(project: Project, run: Run, folder: Path) -> None:
    model = _configured_model(project)
    if setting := setting_with_key(run.config["model"] | {"not_secret": model.not_secret}):
        raise Problem(f"The run's {setting} holds what looks like a key, so it is not published. See docs/keys.md.")
    named_in_run = ModelConfig(api_key_env=run.config["model"].get("api_key_env"))
    keys = {key: f"the value of {name}" for name, key in (secrets(model) | secrets(named_in_run)).items()}
    for file in filter(Path.is_file, model.credential_files):
        keys |= dict.fromkeys(read_credentials([file]).secrets, f"a secret from {file}")
    encoded = {key.encode(errors="surrogateescape"): what for key, what in keys.items()}
    for path in files_of(folder) if keys else ():
        with (folder / path).open("rb") as lines:
            for line in lines:
                for key, what in encoded.items():
                    if key in line:
                        raise Problem(f"The run's {path} holds {what}, so it is not published.")


def _configured_model(project: Project) -> ModelConfig:
    """`run.json` leaves out where the secrets are. conf/ may have changed since the run, so it is not composed."""
    path = project.root / "params.yaml"
    try:
        return model_config(**yaml.safe_load(path.read_bytes())["model"])
    except (yaml.YAMLError, msgspec.ValidationError, KeyError, TypeError):
        raise Problem(f"{path} holds no model's settings. `coldpass run` writes it again.") from None
