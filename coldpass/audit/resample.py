"""Configs that draw new replies after an earlier run: `failed_in=RUN` and `coldpass reproduce RUN`."""

import glob
import re
from collections.abc import Sequence
from itertools import count
from typing import Any

import msgspec

from coldpass.corpus.load import combine
from coldpass.errors import Problem
from coldpass.models.config import ModelConfig
from coldpass.project.compose import compose, local_arms
from coldpass.project.config import Config
from coldpass.project.layout import Project
from coldpass.project.load import sealed_suite
from coldpass.project.suites import known_suites
from coldpass.records.runs import Run
from coldpass.replies.adopt import AdoptingStudy
from coldpass.replies.stored import Replies
from coldpass.runs.describe import PATH, WITHHELD
from coldpass.runs.find import FoundRun, open_run
from coldpass.runs.folder import FINISHED
from coldpass.runs.old_results import read_old_results

HARMLESS = ("id", "max_tokens", "temperature", "thinking", "effort", "max_tokens_field", "max_turns", "card_file")
NEED_TRUST = ("base_url", "api_key_env", "command", "extra", "path", "revision", "arguments")
"""They say where a key or a prompt goes, or what runs here."""


def configure(project: Project, overrides: Sequence[str]) -> tuple[Config, str]:
    """As `compose`, with `failed_in` and the `n` of old results worked out."""
    config, params = compose(project, overrides)
    if config.failed_in is None:
        return _with_n_of_old_results(project, overrides, config) or (config, params)
    with open_run(config.failed_in) as named:
        run = named.run
        scores = named.measured().scores
    names = config.suites if "suite" in _keys(overrides) else [suite.name for suite in run.suites]
    suite = combine([sealed_suite(project, name) for name in names])
    if run.heldout or suite.heldout:
        raise Problem(f"The suite {run.suite} is held out, so its failures are not worked on. Use another suite.")
    if suite.name != run.suite:
        raise Problem(f"The run {named.name} is on the suite {run.suite}. Leave `suite` out.")
    cells = [cell.name for cell in run.cells if cell.arm in config.arm] or list(scores)
    failed = set()
    for cell in cells:
        for task, samples in scores[cell].items():
            if not all(sample.first.passed for sample in samples):
                failed.add(task)
    tasks = [task.id for task in suite.select(config.tasks, config.tiers, config.features) if task.id in failed]
    if not tasks:
        raise Problem(f"None of the chosen tasks failed in {named.name}, so there is nothing to draw.")
    settled = {**_selection(run, tasks), "failed_in": None, "selected_from": named.name}
    return _with_new_trial(project, overrides, settled, run.trial)


def _with_n_of_old_results(project: Project, overrides: Sequence[str], config: Config) -> tuple[Config, str] | None:
    """Unless `n` is given, a file of old results says how many samples a task has."""
    if not config.model.reads_file or "n" in _keys(overrides):
        return None
    suite = combine([sealed_suite(project, name) for name in config.suites])
    results = read_old_results(project, config, suite)
    if results is None:
        return None
    n = results.fewest_lines(suite.select(config.tasks, config.tiers, config.features))
    return compose(project, overrides, {"n": n or config.n})


def reproduction(project: Project, named: FoundRun, overrides: Sequence[str], *, trust: bool) -> tuple[Config, str]:
    """Put the run's settings on this project's own arms, cards and tasks. The user's overrides win."""
    run = named.run
    given = _keys(overrides)
    if run.supplied and "model" not in given:
        raise Problem(
            f"The replies of {named.name} were supplied in a file, so there is no model to call again. "
            "Name one with model=NAME, or check its verdicts with `coldpass rejudge`."
        )
    local_arms(project, list(run.arms), [])
    for suite in run.suites:
        if suite.name not in known_suites(project):
            raise Problem(f"This project has no suite {suite.name}. Copy it from {named.folder}/corpus/, and seal it.")
    their_model, cards = _recorded_config(named)
    model = their_model.get("agent", run.provider)
    groups = {"model": model, "arm": f"[{','.join(run.arms)}]", "card": f"[{','.join(cards)}]"}
    choices = [f"{group}={choice}" for group, choice in groups.items() if group not in given]
    overrides = [*choices, *overrides]

    our_model = compose(project, overrides)[0].model
    wanted = {} if "model" in given else _other_settings(their_model, our_model, given)
    _ask_first(named, our_model, wanted, trust=trust)
    settled: dict[str, Any] = {f"model.{key}": value for key, value in wanted.items()}
    if "extra" in wanted:
        settled["model.extra"] = wanted["extra"] or {}
    if "arguments" in wanted:
        settled["model.arguments"] = wanted["arguments"] or []
    settled |= {"n": run.n, "repair": run.repair, "repair_rounds": run.repair_rounds}
    settled |= {"selected_from": run.failed_in, "tiers": [], "features": []}
    settled |= _selection(run, [task.id for task in run.tasks])
    settled = {key: value for key, value in settled.items() if key not in given}
    return _with_new_trial(project, overrides, settled, run.trial)


def _recorded_config(named: FoundRun) -> tuple[dict[str, Any], list[str]]:
    """Return the run's model settings and its cards. The run may be a stranger's."""
    recorded = [named.run.config.get("model"), named.run.config.get("card")]
    try:
        model, cards = msgspec.convert(recorded, tuple[dict[str, Any], list[str]])
    except msgspec.ValidationError as error:
        raise Problem(f"The config of {named.name} is damaged: {error}.") from None
    for name in cards:
        if not re.fullmatch(r"[\w.-]+", name):
            raise Problem(f"The config of {named.name} names the card `{name}`, which is no plain name.")
    if not re.fullmatch(r"[\w.-]+", str(model.get("agent"))):
        raise Problem(f"The config of {named.name} names an agent that has no plain name.")
    return model, cards


def _other_settings(theirs: dict[str, Any], model: ModelConfig, given: set[str]) -> dict[str, Any]:
    """Return the run's value of each setting that differs here, and that the user has not given."""
    ours = msgspec.to_builtins(model)
    if "agent" in theirs:  # Its command is that of this project's conf/model/, as an arm's commands are.
        given = {*given, "model.command"}
    settings = {}
    for key in (*HARMLESS, *NEED_TRUST):
        if f"model.{key}" not in given and theirs.get(key) != ours.get(key):
            settings[key] = theirs.get(key)
    return settings


def _selection(run: Run, tasks: list[str]) -> dict[str, Any]:
    """Return the settings that choose just these tasks of the run."""
    places = [run.locate(task) for task in tasks]
    suites = sorted({suite for suite, _ in places}) or [suite.name for suite in run.suites]
    if len(suites) == 1:
        return {"suite": suites[0], "tasks": [glob.escape(task) for _, task in places]}
    return {"suite": suites, "tasks": [glob.escape(task) for task in tasks]}


def _ask_first(named: FoundRun, model: ModelConfig, wanted: dict[str, Any], *, trust: bool) -> None:
    if lost := [f"model.{key}" for key in ("command", "path") if PATH in str(wanted.get(key))]:
        raise Problem(f"{lost[0]} of {named.name} names a path, which no run keeps. Give your own: {lost[0]}=...")
    if WITHHELD in str(wanted.get("command")):
        raise Problem(f"{named.name} keeps only an outline of its command. Give your own: model.command=...")
    downloads = ("id",) if model.is_embedded else ()
    asked = [f"model.{key}={value!r:.300}" for key, value in wanted.items() if key in (*NEED_TRUST, *downloads)]
    if asked and not trust:
        lead = f"The run {named.name} has settings that decide where your key and prompts go, or what runs here:"
        raise Problem("\n  ".join([lead, *asked]) + "\nGive your own value for each, or pass --trust to take these.")


def _with_new_trial(
    project: Project, overrides: Sequence[str], settled: dict[str, Any], old: int
) -> tuple[Config, str]:
    """Take the first trial with no stored reply, or the interrupted one, so that nothing is paid for twice."""
    config, params = compose(project, overrides, settled)
    if "trial" in _keys(overrides):
        if config.trial == old:
            raise Problem(f"trial={old} would reuse that run's replies. Choose another, or leave `trial` out.")
        return config, params
    if config.model.reads_file:  # `prompts` and `run` must agree on it over several rounds.
        raise Problem(f"With model=file, give the trial yourself, the same in each round: such as trial={old + 1}.")
    begun = project.current / "inputs/generate.json"
    unfinished = begun.read_text() if begun.exists() and not (project.current / FINISHED).exists() else ""
    replies = Replies(project)

    def is_free(trial: int) -> bool:
        study = AdoptingStudy(project, msgspec.structs.replace(config, trial=trial))
        return study.asked in unfinished or not any(ask.key in replies for *_, ask in study.first_requests())

    trial = next(trial for trial in count() if trial != old and is_free(trial))
    return compose(project, overrides, settled | {"trial": trial})


def _keys(overrides: Sequence[str]) -> set[str]:
    return {override.partition("=")[0].lstrip("+~") for override in overrides}
