"""How an agent starts: its installation, its command line, its environment and the files of its home."""

import os
import re
import shlex
import sys
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from coldpass.arms.install import CommandFailed, fill_once, run_unconfined
from coldpass.arms.toolchain import Words, expand, user_cache
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.models.agents.templates import render
from coldpass.models.config import AgentConfig
from coldpass.models.keys.secrets import SECRET_NAME, api_key
from coldpass.sandbox.tree import as_changes, overlay, write_tree

LONGEST_ARGUMENT = 100_000
_ALWAYS_PASSED = (
    *("PATH", "LANG", "LC_*", "TZ", "USER", "LOGNAME", "LD_LIBRARY_PATH", "*_PROXY", "*_proxy"),
    *("SSL_CERT_FILE", "SSL_CERT_DIR", "*_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"),
)
"""What any program needs to run on this machine and to reach the network from it."""
_NEVER_PASSED = ("XDG_*_HOME", "BASH_ENV", "ENV", "ZDOTDIR")
"""They would lead to the user's own settings."""
_SHELL_PROFILES = (".profile", ".zprofile")
_WORDS = re.compile(r"""(?P<ticket>(?P<quote>["']?)\{ticket\}(?P=quote))|'[^']*'|"(?:\\.|[^"\\])*"|\\.""")


def install_agent(config: AgentConfig) -> dict[str, str]:
    """Install it, once for each user and version. Return the paths that its templates may name."""
    # An installation may lean on the Python that made it, so another Python gets its own.
    python = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
    tools = user_cache() / "agents" / f"{config.agent}-{hash_data([config.install, config.version, python])[:12]}"
    words: Words = {"pip": [sys.executable, "-m", "pip"], "version": config.version or "", "tools": str(tools)}
    commands = [expand(command, words) for command in config.install]
    paths = {"tools": str(tools)}
    try:
        for name, command in config.find.items():
            paths[name] = run_unconfined(command, Path.cwd()).decode().strip()
        if commands:
            fill_once(tools, commands, f"Installing {config.agent} {config.version} in {tools}")
    except CommandFailed as failure:
        raise Problem(f"{config.agent} cannot be installed: {failure}. See conf/model/{config.agent}.yaml.") from None
    return paths


class Launch:
    def __init__(self, config: AgentConfig, users_env: Mapping[str, str], *, max_usd: float | None) -> None:
        self._arguments = config.arguments
        self._env = _passed_on(config, users_env)
        self._files: dict[str, str] = {}
        command = config.command or ""
        if config.agent:
            words = _template_words(config, max_usd)
            command = render("command", command, words)
            self._files = {path: render("files", text, words) for path, text in config.files.items()}
            rendered = {name: render("env", text, words) for name, text in config.env.items()}
            self._env |= {name: value for name, value in rendered.items() if value}

        self._by_argument = "{ticket}" in command
        # The ticket is the shell's first argument, so no word of it is ever read as code.
        self._command = _WORDS.sub(_ticket_as_argument, command)
        if "{ticket}" in self._command:
            raise Problem("In model.command, {ticket} must be a word of its own, and not within a quoted text.")

    def command_line(self, prompt: str) -> tuple[list[str], bytes]:
        """Return the arguments and the standard input."""
        shell = ["/bin/bash", "-o", "pipefail", "-c", self._command, "agent"]
        if not self._by_argument:
            return [*shell, *self._arguments], prompt.encode()
        if len(prompt.encode()) > LONGEST_ARGUMENT or "\0" in prompt:
            raise Problem(f"A ticket as an argument has at most {LONGEST_ARGUMENT:,} bytes. Use standard input.")
        return [*shell, prompt, *self._arguments], b""

    def make_home(self, home: Path, tmp: Path, programs: Path) -> dict[str, str]:
        """Return the agent's environment."""
        path = f"{programs}:{self._env.get('PATH', '/usr/bin:/bin')}"
        # A login shell takes its PATH from /etc/profile, and would lose the arm's programs.
        profiles = dict.fromkeys(_SHELL_PROFILES, f"export PATH={shlex.quote(path)}\n")
        write_tree(home, overlay({}, as_changes(profiles | self._files)))
        tmp.mkdir()
        return self._env | {"HOME": str(home), "TMPDIR": str(tmp), "PATH": path}


def _template_words(config: AgentConfig, max_usd: float | None) -> dict[str, object]:
    key = None
    # With a login, a key that happens to be in the environment must not be billed in its place.
    if not config.credentials and (config.api_key_env or config.base_url):
        key = api_key(config)
    return {
        "id": config.name(),
        "key": key,
        "base_url": config.base_url,
        "retries": config.retries,
        "max_turns": config.max_turns,
        "max_usd": max_usd,
        **install_agent(config),
    }


def _passed_on(config: AgentConfig, users_env: Mapping[str, str]) -> dict[str, str]:
    wanted = ["*"] if config.pass_env is None else [*_ALWAYS_PASSED, *config.pass_env]
    env = {}
    if config.pass_env is None:  # The command may be a Python program that is installed for this user.
        env["PYTHONUSERBASE"] = str(Path.home() / ".local")
    for name, value in users_env.items():
        is_setting = _matches(name, config.drop_env) and not SECRET_NAME.search(name)
        if is_setting and name not in (config.pass_env or ()):
            continue
        if _matches(name, wanted) and not _matches(name, _NEVER_PASSED):
            env[name] = value
    return env


def _matches(name: str, globs: list[str] | tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, glob) for glob in globs)


def _ticket_as_argument(word: re.Match[str]) -> str:
    return '"$1"' if word["ticket"] else word[0]
