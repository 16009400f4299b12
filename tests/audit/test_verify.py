import json
import os
import shutil

import pytest

from coldpass.hashing import hash_file
from projects import Trial
from publishing import contents

FAILED = "Attempt 1 of sample 0 of is-weekend in python"


def rehash(folder):
    """As one would who knows of the manifest."""
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["files"] = {path: hash_file(folder / path) for path in manifest["files"]}
    (folder / "manifest.json").write_text(json.dumps(manifest))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def test_a_copy_alone_verifies_anywhere_and_rejudges_in_a_new_project(publisher, tmp_path):
    shutil.copytree(publisher.first, tmp_path / "nowhere/copy")
    assert "verifies" in Trial(tmp_path / "nowhere").coldpass("verify", "copy")
    stranger = Trial(tmp_path / "stranger", bundled=True)
    said = stranger.coldpass("rejudge", str(tmp_path / "nowhere/copy"), "--check")
    assert "Attempts: 12. Flips: 0. Calls: 0. Verdicts computed: 4." in said
    assert contents(tmp_path / "nowhere/copy") == contents(publisher.first)
    assert not (stranger.root / "runs/store/replies").exists()


@pytest.mark.parametrize("careful", [False, True])
@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("replies-1.jsonl", "return False", "return True", f"{FAILED}: the reply differs"),
        ("verdicts-1.jsonl", '"outcome":"wrong"', '"outcome":"pass"', f"{FAILED}: the verdict differs"),
        ("summary.json", '"rate": 0.5', '"rate": 0.9', "`cells.starlark-none.pass_at_1.rate` is 0.9"),
        ("corpus/cases/is-weekend/vectors.json", "[8]", "[9]", "corpus/cases/is-weekend is missing, or is not"),
        ("cards/python.md", "Python", "good Python", "cards/python.md is not the card"),
        ("run.json", '"model": "fake"', '"model": "small"', "another model"),
        ("report.md", "50.0%", "90.0%", "report.md"),
    ],
)
def test_an_edit_is_named(publisher, file, old, new, fault, careful):
    edit(publisher.first / file, old, new)
    if careful:
        rehash(publisher.first)
    assert fault in publisher.coldpass("verify", "first", ok=False)


def test_a_report_that_another_release_laid_out_verifies_with_a_caution(publisher):
    edit(publisher.first / "report.md", "# ", "# Report: ")
    edit(publisher.first / "manifest.json", '"report_code": "', '"report_code": "0')
    rehash(publisher.first)
    assert "report.md otherwise, so the figures there are unchecked" in publisher.coldpass("verify", "first")


@pytest.mark.parametrize("attempts", ["12", "2"])
def test_a_deleted_failure_is_named(publisher, attempts):
    for path in publisher.first.glob(f"*-[{attempts}].jsonl"):
        lines = path.read_text().splitlines(keepends=True)
        lines.remove(next(line for line in lines if '"task":"is-weekend","cell":"python"' in line))
        path.write_text("".join(lines))
    rehash(publisher.first)
    said = publisher.coldpass("verify", "first", ok=False)
    assert all(word in said.lower() for word in ("sample 0", "is-weekend", "python"))


def test_a_link_an_oversized_file_and_a_path_out_of_the_folder_are_refused(publisher):
    (publisher.first / "link").symlink_to(publisher.root / "conf")
    for command in (["verify"], ["rejudge"], ["reproduce"], ["compare", "current"]):
        assert "link is a link" in publisher.coldpass(*command, "first", ok=False)
    (publisher.first / "link").unlink()
    edit(publisher.first / "manifest.json", '"README.md"', '"../../../dvc.yaml"')
    assert "../../../dvc.yaml lies outside the run" in publisher.coldpass("verify", "first", ok=False)
    edit(publisher.first / "run.json", '"suite": "cases"', '"suite": "../../../../corpus/cases"')
    assert "no plain name" in publisher.coldpass("rejudge", "first", ok=False)
    os.truncate(publisher.first / "run.json", 65 << 20)
    assert "larger than 64 MiB" in publisher.coldpass("verify", "first", ok=False)


def test_a_strangers_arm_never_runs(publisher, tmp_path):
    facts = publisher.facts("runs/published/first")
    facts["arms"]["python"]["config"]["python"]["run"] = ["touch", str(tmp_path / "ran")]
    (publisher.first / "run.json").write_text(json.dumps(facts))
    rehash(publisher.first)
    said = publisher.coldpass("rejudge", "first", "sandbox=off", "--check")
    assert "arm python: arm.python.run" in said
    assert not (tmp_path / "ran").exists()
    (publisher.root / "conf/arm/starlark.yaml").unlink()
    assert "no arm named starlark" in publisher.coldpass("rejudge", "first", ok=False)


def test_a_pattern_that_never_ends_is_cut_short(publisher):
    facts = publisher.facts("runs/published/first")
    facts["arms"]["starlark"]["error_class"] = r"(?s)(.*)*(.*)*\0"
    (publisher.first / "run.json").write_text(json.dumps(facts))
    assert "takes too long" in publisher.coldpass("verify", "first", ok=False)
