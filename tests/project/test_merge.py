import json

import pytest

import coldpass
from coldpass.project.layout import Project
from coldpass.project.merge import apply_writes, merge_files
from coldpass.project.release import RELEASE_FILE, require_upgraded
from projects import REPOSITORY
from publishing import contents

OLD = "a\nb\nc\nd\n"
NEW = "a\nb\nc\nD\n"


def upgraded(root, own, old, new):
    apply_writes(root, {path: text.encode() for path, text in own.items()})
    for _ in range(2):
        changes = merge_files(root, old, new)
        apply_writes(root, changes.writes)
    return {path: data.decode() for path, data in contents(root).items()}, changes.conflicts


@pytest.mark.parametrize(
    ("own", "old", "new", "merged"),
    [
        (OLD, OLD, NEW, NEW),
        ("A\nb\nc\nd\n", OLD, NEW, "A\nb\nc\nD\n"),
        ("\ufeffA\r\nb\r\nc\r\nd\r\n", OLD, NEW, "A\nb\nc\nD\n"),
        ("mine\r\n", OLD, OLD, "mine\r\n"),
        (None, OLD, NEW, None),
        (None, None, NEW, NEW),
        (OLD, OLD, None, None),
        ("mine\n", OLD, None, "mine\n"),
    ],
)
def test_each_side_keeps_what_it_changed(tmp_path, own, old, new, merged):
    def tree(text):
        return {"kept": ""} if text is None else {"kept": "", "file": text}

    assert upgraded(tmp_path, tree(own), tree(old), tree(new)) == (tree(merged), [])


@pytest.mark.parametrize("old", [{"file": OLD}, {}])
def test_a_conflict_shows_both_sides_once(tmp_path, old):
    files, conflicts = upgraded(tmp_path, {"file": "a\nb\nc\nmine\n"}, old, {"file": NEW})
    assert conflicts == ["file"]
    assert [files["file"].count(part) for part in ("<<<<<<<", "mine\n", "D\n")] == [1, 1, 1]


def test_a_deleted_arm_stays_deleted_and_an_ignore_file_never_conflicts(tmp_path):
    old = {"arms/go/build": OLD, ".dvcignore": "/store/\n"}
    new = {"arms/go/build": OLD, "arms/go/more": NEW, ".dvcignore": "/store\n"}
    files, conflicts = upgraded(tmp_path, {".dvcignore": "/mine\n/store/\n", "arms/own/run": ""}, old, new)
    assert (files.keys(), conflicts) == ({".dvcignore", "arms/own/run"}, [])
    assert {"/mine", "/store"} <= set(files[".dvcignore"].split())


def test_a_script_stays_executable(tmp_path):
    (tmp_path / "file").touch(0o755)
    assert upgraded(tmp_path, {"file": OLD}, {"file": OLD}, {"file": NEW})[0] == {"file": NEW}
    assert (tmp_path / "file").stat().st_mode & 0o100


def test_the_template_names_the_installed_release():
    record = json.loads((REPOSITORY / RELEASE_FILE).read_text())
    assert record == {"coldpass": coldpass.__version__}, "run tests/releases.py, as docs/upgrading.md says"


@pytest.mark.parametrize(("record", "message"), [('{"coldpass": "0.10.0"}', "Upgrade coldpass"), ("{", "damaged")])
def test_a_newer_or_damaged_record_is_refused(tmp_path, record, message):
    apply_writes(tmp_path, {RELEASE_FILE: record.encode()})
    with pytest.raises(coldpass.Problem, match=message):
        require_upgraded(Project(tmp_path, tmp_path))
