"""One run of `coldpass draft`. Its requests depend only on its arguments, so the same command resumes it."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace

from coldpass.arms.toolchain import install
from coldpass.authoring.draft import vetting
from coldpass.authoring.draft.brief import SOLVER, Brief
from coldpass.authoring.draft.proposal import Dropped, Proposal, read_proposal, source_of, with_results
from coldpass.authoring.imports.python_problem import ARM
from coldpass.authoring.likeness import Likeness
from coldpass.corpus.parse import by_folder
from coldpass.corpus.seal import read_suite
from coldpass.corpus.write import write_files
from coldpass.errors import Problem
from coldpass.models.request import request_maker
from coldpass.project.config import Config
from coldpass.project.layout import Project
from coldpass.project.load import load_arms, sealed_suite
from coldpass.project.suites import CONFORMANCE, copy_if_bundled, known_suites, suite_files
from coldpass.records.replies import Message, Request
from coldpass.replies.loose import LooseRequests
from coldpass.runs.prompts import ticket_prompt
from coldpass.verdicts.pool import JudgePool
from coldpass.verdicts.probe import try_toolchains


class Drafting:
    def __init__(self, project: Project, config: Config, briefs: Sequence[Brief], prompts_file: Path) -> None:
        if config.model.edits_projects:
            raise Problem("An agent works in a project's files, so it drafts no task. Choose another model.")
        self.project = project
        self.config = config
        self.briefs = briefs
        self.suite = briefs[0].suite
        self.arm = load_arms(project, config, [ARM])[ARM]
        self.replies = LooseRequests(project, config, "draft", prompts_file)
        self._request = request_maker(config.model)
        self.kept: dict[Brief, str] = {}
        """The folder of each, also where an earlier run wrote it."""
        self.dropped: dict[Brief, Dropped] = {}

    def run(self) -> None:
        copy_if_bundled(self.project, self.suite)
        install(self.arm, self.project.home)
        with JudgePool(self.project, self.config, {ARM: self.arm}) as pool:
            probes = sealed_suite(self.project, CONFORMANCE)
            try_toolchains(self.project, pool, probes, [probes.tasks["basics"]], {ARM: self.arm})
            self._get({brief.name: self._proposing(brief) for brief in self.briefs})

            known = self._known_tasks()
            sound = self._sound_proposals(known, pool)
            self._get({brief.name: self._solving(brief, proposal) for brief, proposal in sound.items()})
            for brief, proposal in sound.items():
                with self._dropping(brief):
                    vetting.require_agreement(proposal, self.replies[self._solving(brief, proposal)], pool)
                    vetting.require_original(proposal, known)
                    self.kept[brief] = self._write(proposal)
                    known.add(f"{self.suite}/{self.kept[brief]}", proposal.files)

    def _sound_proposals(self, known: Likeness, pool: JudgePool) -> dict[Brief, Proposal]:
        """Every check that is free comes before the second solution, which is not."""
        written = self._written_before()
        sound = {}
        for brief in self.briefs:
            reply = self.replies[self._proposing(brief)]
            if source_of(reply) in written:
                self.kept[brief] = written[source_of(reply)]
                continue
            with self._dropping(brief):
                proposal = read_proposal(brief, reply, self.arm)
                vetting.require_original(proposal, known)
                proposal = with_results(proposal, pool)
                vetting.require_telling_vectors(proposal)
                vetting.require_caught_mutants(proposal, pool)
                sound[brief] = proposal
        return sound

    @contextmanager
    def _dropping(self, brief: Brief) -> Iterator[None]:
        try:
            yield
        except Dropped as dropped:
            self.dropped[brief] = dropped

    def _proposing(self, brief: Brief) -> Request:
        return self._asking(brief.messages(), brief)

    def _solving(self, brief: Brief, proposal: Proposal) -> Request:
        return self._asking([Message("system", SOLVER), Message("user", ticket_prompt(proposal.task, self.arm))], brief)

    def _asking(self, messages: list[Message], brief: Brief) -> Request:
        request = self._request(messages, 1, 0, self.config.trial)
        return replace(request, max_tokens=self.config.model.longer_limit(brief.tier))

    def _get(self, requests: dict[str, Request]) -> None:
        """The budget covers every call of this draft, also those of an earlier run of the command."""
        counted = []
        for brief in self.briefs:
            proposing = self._proposing(brief)
            counted.append(proposing)
            if proposing in self.replies:
                with suppress(Dropped):
                    counted.append(self._solving(brief, read_proposal(brief, self.replies[proposing], self.arm)))
        self.replies.get(requests, counted)

    def _known_tasks(self) -> Likeness:
        known = Likeness()
        for suite in known_suites(self.project):
            for task, files in by_folder(suite_files(self.project, suite)).items():
                known.add(f"{suite}/{task}", files)
        return known

    def _written_before(self) -> dict[str, str]:
        """By `source`, the folders of the suite's drafted tasks."""
        written = {}
        for task, files in by_folder(read_suite(self.project.root, self.suite)).items():
            if match := re.search(rb"draft/[0-9a-f]{16}", files.get("task.yaml", b"")):
                written[match[0].decode()] = task
        return written

    def _write(self, proposal: Proposal) -> str:
        """The task appears whole or not at all, and never in another's place."""
        suite = self.project.root / "corpus" / self.suite
        suite.mkdir(parents=True, exist_ok=True)
        name = proposal.folder
        number = 1
        while (suite / name).exists():
            number += 1
            name = f"{proposal.folder}-{number}"
        with tempfile.TemporaryDirectory(dir=self.project.root, prefix=".drafting-") as scratch:
            write_files(Path(scratch, name), proposal.files)
            Path(scratch, name).rename(suite / name)
        return name
