"""Where the store lies, and which copies of a project are hidden, on real repositories."""

import shutil
import subprocess

import pytest

from coldpass.errors import Problem
from coldpass.project.layout import Project
from coldpass.sandbox.box import Sandbox
from coldpass.sandbox.policy import SYSTEM, Limits, Policy
from projects import REPOSITORY
from publishing import contents

FORMAT_1 = REPOSITORY / "tests/formats/1/runs/store"


def git(folder, *arguments):
    who = ["-c", "user.name=tests", "-c", "user.email=tests"]
    return subprocess.run(["git", *who, *arguments], cwd=folder, check=True, capture_output=True, text=True).stdout


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def store(root):
    return Project(root, root).store


@pytest.fixture(params=["", "my [bench]"])
def roots(tmp_path, request):
    """A project in a repository's main worktree and in a linked one, with the first release's .gitignore."""
    main = tmp_path / "main" / request.param
    write(main / "runs/.gitignore", "/store/\n")
    write(main / "corpus/suite/task/vectors.json", "secret")
    write(main / "SEAL.json", "{}")
    git(tmp_path / "main", "init")
    git(main, "add", ".")
    git(main, "commit", "-m", "Start")
    git(main, "worktree", "add", str(tmp_path / "linked"))
    return main, tmp_path / "linked" / request.param


@pytest.mark.parametrize("first_used", [0, 1])
def test_a_store_of_the_first_release_moves_whole_whichever_worktree_is_used_first(roots, tmp_path, first_used):
    shutil.copytree(FORMAT_1, roots[0] / "runs/store")
    folder = store(roots[first_used])
    assert folder.is_relative_to(tmp_path / "main/.git")
    for root in roots:
        git(root, "clean", "-xfd")
        assert store(root) == folder
        assert contents(root / "runs/store") == contents(FORMAT_1)
        assert git(root, "status", "--porcelain") == ""


def test_the_stores_of_two_worktrees_are_merged_and_nothing_paid_is_lost(roots):
    for root, name in zip(roots, "ab", strict=True):
        write(root / f"runs/store/replies/{name}/own.json", name)
        write(root / "runs/store/replies/c/both.json", f"bought in {name}")
        write(root / "runs/store/ledgers/run.jsonl", f"spent in {name}")
    merged = contents(store(roots[0]))
    assert merged.pop("ledgers/run.jsonl") == b"spent in a\nspent in b"
    assert sorted(merged.values()) == [b"a", b"b", b"bought in a", b"bought in b"]
    assert merged["replies/c/both.json"] == b"bought in a"


def test_a_users_own_link_wins_also_in_other_worktrees_and_after_git_clean(roots, tmp_path):
    (tmp_path / "disk").mkdir()
    (roots[0] / "runs/store").symlink_to(tmp_path / "disk")
    assert [store(root) for root in roots] == [tmp_path / "disk"] * 2
    for root in roots:
        git(root, "clean", "-xfd")
    assert store(roots[0]) == tmp_path / "disk"

    (tmp_path / "disk").rmdir()
    with pytest.raises(Problem, match="paid for again"):
        store(roots[0])


def test_a_worktree_that_was_moved_finds_the_store_again(roots, tmp_path):
    folder = store(roots[1])
    (tmp_path / "deeper").mkdir()
    git(roots[0], "worktree", "move", str(tmp_path / "linked"), str(tmp_path / "deeper/linked"))
    assert store(tmp_path / "deeper" / roots[1].relative_to(tmp_path)) == folder


@pytest.mark.parametrize("running_in", [0, 1])
@pytest.mark.parametrize("network", ["none", "host"])
def test_every_copy_of_the_corpus_is_hidden(roots, tmp_path, running_in, network):
    # On this branch the project lies elsewhere.
    git(roots[0], "worktree", "add", str(tmp_path / "third"))
    write(tmp_path / "third/moved/SEAL.json", "{}")
    write(tmp_path / "third/moved/corpus/vectors.json", "secret")
    git(tmp_path / "third", "add", ".")
    write(tmp_path / "linked/compiler", "open")
    project = Project(roots[running_in], roots[running_in])
    write(project.store / "replies/reply.json", "secret")

    script = f"grep -Rhsw -e secret -e open {tmp_path}; git -C {tmp_path}/main log -p; cat {tmp_path}/main/.git/HEAD"
    with Sandbox(Policy(read=(*SYSTEM, tmp_path), hide=project.hidden, network=network)) as box:
        ended = box.run(["/bin/sh", "-c", script], env={"PATH": "/usr/bin:/bin"}, limits=Limits())
    assert ended.stdout == "open\n"
