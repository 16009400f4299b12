"""However a key is given, no file of the project, of git or of the store holds it."""

import subprocess

import pytest

from coldpass.errors import Problem
from coldpass.project.compose import compose
from frameworks import SOLVES, workshop  # noqa: F401
from projects import Trial, fake_model
from servers import serve

MARK = "marked-dummy-word"
SMALL = ["suite=cases", "arm=python", "card=none", "n=1", "tasks=[is-weekend]", "repair=off"]
TYPED = [
    ["model=openai", f"model.api_key_env={MARK}"],
    ["model=openai", f"+model.extra.extra_headers.X-Gateway={MARK}"],
    ["model=openai", f"model.base_url=http://127.0.0.1:1/{MARK}/v1"],
    ["model=openai", "+model.extra.user=${oc.env:MY_TOKEN}"],
    ["model=command", "model.id=m", f"model.command='ask --key {MARK}'"],
]


def holders(project):
    """Git's objects are compressed, so git reads them, the unreachable ones too."""
    files = [path for path in project.root.rglob("*") if path.is_file() and MARK.encode() in path.read_bytes()]
    dump = ["git", "cat-file", "--batch-all-objects", "--batch"]
    objects = subprocess.run(dump, cwd=project.root, capture_output=True, check=True).stdout
    return [*files, "git"] if MARK.encode() in objects else files


def sets(overrides):
    return [word for override in overrides for word in ("-S", override)]


@pytest.fixture
def project(tmp_path):
    project = Trial(tmp_path / "project")
    project.shell("bash", "-ec", "git add .; git commit --quiet --allow-empty --message All")
    return project


def test_composing_refuses_a_typed_key_in_plain_words(project, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", f"{MARK}-2")
    for overrides in TYPED:
        with pytest.raises(Problem, match=r"^(model\.|The config holds)") as problem:
            compose(project.project, overrides)
        assert MARK not in str(problem.value)


@pytest.mark.slow
def test_dvc_writes_no_typed_key(project):
    for overrides, queue in zip(TYPED, ([], ["--queue"], ["--temp"], [], ["--queue"]), strict=True):
        said = project.shell("dvc", "exp", "run", *queue, *sets(overrides), ok=False, MY_TOKEN=f"{MARK}-2")
        assert "variable" in said and MARK not in said
    assert not holders(project)
    assert not project.shell("git", "status", "--short")


@pytest.mark.slow
def test_named_keys_reach_no_file_of_a_run_an_experiment_or_a_publication(project):
    keys = {"FOR_SDK": f"{MARK}-1", "FOR_HEADER": f"{MARK}-2", "FOR_PATH": f"{MARK}-3"}
    with serve(lambda _: " ".join(keys.values())) as server:
        overrides = [*SMALL, *fake_model(server), "model.api_key_env=FOR_SDK", "+model.headers_env.X-Key=FOR_HEADER"]
        overrides.append(f"model.base_url=http://127.0.0.1:{server.server_port}/$FOR_PATH/v1")
        project.shell("dvc", "exp", "run", *sets([*overrides, "trial=1"]), **keys)
        project.coldpass("run", *overrides, **keys)
    project.coldpass("publish", "mine", **keys)
    sent = [(path.split("/")[1], headers["X-Key"]) for path, headers in server.heads]
    assert sent == [(f"{MARK}-3", f"{MARK}-2")] * 2
    assert not holders(project)


def test_an_agents_credentials_reach_no_record(workshop):  # noqa: F811
    home = workshop.root.with_name("home")
    home.mkdir()
    (home / "auth.json").write_text(f'{{"tokens": {{"access_token": "{MARK}-1"}}}}')
    renew = "sed -i s/-1/-2/ ~/auth.json"
    script = f"cat ~/auth.json; cp ~/auth.json copy.json; {renew}; cat ~/auth.json\n{SOLVES}"
    workshop.agent(script, "model.credentials=[auth.json]", HOME=str(home))
    [reply] = workshop.replies().values()
    assert reply["text"].count('"access_token": "[key]"') == 2
    workshop.coldpass("publish", "mine", HOME=str(home))
    assert not holders(workshop)


def test_a_run_that_holds_an_agents_secret_is_not_published(workshop):  # noqa: F811
    home = workshop.root.with_name("home")
    home.mkdir()
    (home / "auth.json").write_text("{}")
    workshop.agent(f"echo {MARK}\n{SOLVES}", "model.credentials=[auth.json]", HOME=str(home))
    (home / "auth.json").write_text(f'{{"token": "{MARK}"}}')
    assert "holds a secret from" in workshop.coldpass("publish", "mine", ok=False, HOME=str(home))
    assert not (workshop.root / "runs/published/mine").exists()


def test_a_word_that_passed_for_no_key_is_withheld_and_never_run(project):
    project.coldpass("run", *SMALL, "model=command", "model.id=m", f"model.command=echo No.; true {MARK}")
    project.coldpass("publish", "mine")
    assert not [path for path in project.root.glob("runs/published/mine/*.*") if MARK in path.read_text()]
    assert "Give your own: model.command=" in project.coldpass("reproduce", "mine", "--trust", ok=False)
