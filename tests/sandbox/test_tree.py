import pytest

from coldpass.errors import Problem
from coldpass.records.files import File
from coldpass.sandbox.tree import named, overlay, read_tree, write_tree


def test_a_tree_comes_back_as_it_was_written_and_no_link_is_followed(tmp_path):
    tree = {"a/b.sh": File("#!/bin/sh\r\n", executable=True), "empty/": File(), "icon": File(data=b"\xff")}
    write_tree(tmp_path / "top", tree)
    (tmp_path / "secret").write_text("outside")
    (tmp_path / "top/link").symlink_to(tmp_path / "secret")
    (tmp_path / "top/up").symlink_to(tmp_path)
    assert read_tree(tmp_path / "top", []) == tree


@pytest.mark.parametrize("path", ["../x", "/x", "a/../../x", ""])
def test_a_path_that_leaves_the_project_is_refused(tmp_path, path):
    with pytest.raises(Problem, match="no path within it"):
        write_tree(tmp_path / "top", {path: File("x")})


def test_a_file_and_a_folder_take_each_others_place():
    assert overlay({"a/b": File(), "c": File(), "d/": File()}, {"a": File(), "c/d": File()}).keys() == {
        "a",
        "c/d",
        "d/",
    }


@pytest.mark.parametrize(
    ("glob", "paths"), [("x", ["x", "a/x", "x/y"]), ("/x", ["x", "x/y"]), ("a/*", ["a/x"]), ("x/", ["x", "a/x", "x/y"])]
)
def test_globs(glob, paths):
    assert [path for path in ("x", "a/x", "x/y", "xx") if named(path, [glob])] == paths
