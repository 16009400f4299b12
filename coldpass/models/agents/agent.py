"""Any coding agent's command, started in a scratch copy of a project."""

import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from coldpass.arms.arm import Arm
from coldpass.arms.support import PROGRAMS, lay_links, lay_support
from coldpass.arms.toolchain import Words
from coldpass.models.agents.launch import Launch
from coldpass.models.agents.login import Login, require_in_home
from coldpass.models.agents.outage import why_no_outcome
from coldpass.models.agents.report import Told, check_report, read_report
from coldpass.models.agents.workspace import card_files, instruction_files, settings_above_project
from coldpass.models.command import SHOWN_CHARACTERS, Command
from coldpass.models.config import AgentConfig
from coldpass.models.fault import Fault
from coldpass.models.keys.secrets import HIDDEN, redact
from coldpass.models.price import AgentPrices
from coldpass.models.reply import Completion, make_reply
from coldpass.records.files import Changes, File, Tree
from coldpass.records.replies import AgentFacts, Reply, Request, Stop
from coldpass.sandbox.policy import Ended
from coldpass.sandbox.tree import TooLarge, difference, overlay, read_tree, write_tree

LARGEST_LOG = 64 << 20
_TERMINALS = (Path("/dev/ptmx"), Path("/dev/pts"), Path("/dev/tty"))


class AgentSetup(NamedTuple):
    """All that an agent is given besides its request."""

    arm: Arm
    words: Words
    scaffold: Tree
    changes: Changes
    """What the attempts before have changed."""


AgentSetups = Callable[[Request], AgentSetup]


def agent_prompt(request: Request) -> str:
    """Return the ticket, and in a round of repair each failure. Stored replies answer this very text."""
    return "\n".join(message.content for message in request.messages if message.role == "user")


class Agent(Command):
    def __init__(
        self,
        config: AgentConfig,
        prices: AgentPrices | None,
        hidden: tuple[Path, ...],
        setups: AgentSetups,
        *,
        confined: bool,
    ) -> None:
        super().__init__(config, hidden, confined=confined)
        self.config = config
        self.prices = prices
        self.setups = setups
        self.policy = self.policy._replace(write=(*self.policy.write, *_TERMINALS))
        require_in_home(config.credential_files)
        check_report(config.report)
        self.max_usd = config.max_usd if prices and not prices.free else None
        self.launch = Launch(config, self.env, max_usd=self.max_usd)
        if config.credentials and config.renews_login:
            self.slots = 1

    def send(self, request: Request) -> Reply:
        setup = self.setups(request)
        arm = setup.arm.config
        assert request.workspace and arm.project
        given = overlay(setup.scaffold, card_files(request.workspace.card, arm.card.file, self.config.card_file))
        start = overlay(given, setup.changes)
        ignore = [*arm.project.ignore, *self.config.ignore]
        argv, stdin = self.launch.command_line(agent_prompt(request))
        login = Login(self.config.credential_files, renews=self.config.renews_login)
        hide = list(instruction_files(self.config.card_file or arm.card.file))
        if self.config.agent:  # A plain command may mean to read them.
            hide += settings_above_project()

        with self.sandbox(hide) as box:
            home = box.folder / "home"
            write_tree(box.folder / "project", start)
            lay_links(setup.arm, setup.words, box.folder / "project")
            lay_support(setup.arm, setup.words, box.folder / "arm", home)
            env = self.launch.make_home(home, box.folder / "tmp", box.folder / "arm" / PROGRAMS)
            with login.lent_to(home):
                ended = box.run(argv, env=env, limits=self.limits, stdin=stdin, within="project")
            logs = _read_logs(home, self.config.logs)
            transcript = _transcript(
                [ended.stdout, ended.stderr, *_read_logs(home, self.config.transcript)], box.folder
            )
            stop = _stop_of(ended)
            try:
                final = read_tree(box.folder / "project", ignore)
            except TooLarge:
                final = start
                stop = "output_limit"

        told = read_report(self.config.report, ended, logs)
        credentials = login.credentials()
        keys_in_text = sorted([*self.keys, *credentials.values], key=len, reverse=True)
        keys_in_files = sorted([*self.keys, *credentials.secrets], key=len, reverse=True)
        answer = Completion(transcript, stop, ended.limit or f"status {ended.status}", usage=told.usage)
        cost_usd = self.prices.cost_of_attempt(told.usage, told.turns, told.cost_usd) if self.prices else None
        reply = make_reply(request, answer, cost_usd, keys_in_text)
        self._require_outcome(ended, told, reply, keys_in_text)
        return replace(
            reply,
            scaffold=setup.scaffold,
            changes=_redacted_changes(difference(given, final, ignore), keys_in_files),
            agent=AgentFacts(self.config.version, told.turns),
        ).checksummed()

    def _require_outcome(self, ended: Ended, told: Told, reply: Reply, keys: list[str]) -> None:
        cause = why_no_outcome(ended, told, self.config.outcome_exits)
        if not cause:
            return
        lines = [f"{self.config.agent or 'model.command'} {cause}."]
        for output in [told.error] if told.error else [ended.stdout, ended.stderr]:
            if output.strip():
                lines.append(textwrap.indent(redact(output.strip(), keys)[-SHOWN_CHARACTERS:], "    "))
        if self.max_usd and self.config.takes("max_usd") and told.turns and not told.provider_error:
            lines.append(f"If it has met its limit on cost, raise model.max_usd={self.max_usd:g}.")
        if not self.config.agent:
            lines.append("It can write only in its project, in its own home and under model.writable.")
        fault = Fault("\n".join(lines), transient=False, billed=told.turns != 0)
        fault.body = reply.text
        fault.reply = reply if fault.billed else None
        raise fault


def _stop_of(ended: Ended) -> Stop:
    if ended.limit == "time":
        return "timeout"
    return "output_limit" if ended.limit else "end"


def _read_logs(home: Path, globs: list[str]) -> list[str]:
    """A link would be followed with the user's own rights."""
    texts = []
    for glob in globs:
        for path in sorted(home.glob(glob)):
            if path.resolve() == path and path.is_file() and path.stat().st_size <= LARGEST_LOG:
                texts.append(path.read_text(encoding="utf-8", errors="replace"))
    return texts


def _redacted_changes(changes: Changes, keys: list[str]) -> Changes:
    redacted: Changes = {}
    for path, file in changes.items():
        redacted[redact(path, keys)] = _redacted(file, keys) if file else None
    return redacted


def _redacted(file: File, keys: list[str]) -> File:
    data = file.data
    for key in keys:
        data = data.replace(key.encode(errors="replace"), HIDDEN.encode())
    return replace(file, text=redact(file.text, keys), data=data)


def _transcript(parts: list[str], folder: Path) -> str:
    """A transcript may be published, so it names no folder of this machine's user."""
    text = "\n".join(filter(None, parts)).replace(str(folder), "<scratch>")
    return text.replace(f"{Path.home()}/", "~/")
