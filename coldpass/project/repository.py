"""The git repository around a folder. It is read from its files, which gitrepository-layout(5) describes.

Asking git would fail in a container whose user does not own the checkout, and mislead inside a git hook.
"""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Repository:
    top: Path
    """Of the worktree that holds the folder."""
    common: Path
    """Git's own folder, which all worktrees share."""

    @classmethod
    def around(cls, folder: Path) -> list["Repository"]:
        """The innermost first."""
        repositories = []
        for top in (folder, *folder.parents):
            git = top / ".git"
            if git.is_file():
                git = _follow(git, prefix="gitdir:")
            if (git / "commondir").is_file():
                git = _follow(git / "commondir")
            if (git / "HEAD").is_file():
                repositories.append(cls(top, git.resolve()))
        return repositories

    @property
    def worktrees(self) -> list[Path]:
        """This one first."""
        tops = [self.top]
        if self.common.name == ".git":
            tops.append(self.common.parent)
        tops += [_follow(link).parent for link in sorted(self.common.glob("worktrees/*/gitdir"))]
        return [top for top in dict.fromkeys(tops) if top.is_dir()]

    @property
    def histories(self) -> list[Path]:
        """Every folder from which its commits can be read, those that `git clone --shared` borrows from too."""
        objects = self.common / "objects"
        alternates = objects / "info/alternates"
        borrowed = os.fsdecode(alternates.read_bytes()).splitlines() if alternates.is_file() else []
        return [self.common, *(objects / line for line in borrowed if line)]

    def folders_with(self, name: str) -> list[Path]:
        """In every worktree, the folders in which git tracks a file of this name."""
        environment = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
        command = ["git", "ls-files", "-z", "--", f":(glob)**/{name}"]
        folders = []
        for top in self.worktrees:
            listed = subprocess.run(command, cwd=top, env=environment, capture_output=True, check=False).stdout
            folders += [(top / path).parent for path in os.fsdecode(listed).split("\0") if path]
        return folders


def _follow(file: Path, prefix: str = "") -> Path:
    """The path that one of git's one-line files holds."""
    return (file.parent / os.fsdecode(file.read_bytes()).removeprefix(prefix).strip()).resolve()
