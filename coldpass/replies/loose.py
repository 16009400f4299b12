"""Replies to requests that belong to no run, through the same providers, store and budget."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from coldpass.errors import Problem
from coldpass.models.request import request_maker
from coldpass.project.config import Config
from coldpass.project.layout import Project
from coldpass.records.replies import Reply, Request
from coldpass.replies.buy import buy
from coldpass.replies.stored import Replies
from coldpass.replies.supplied import first_difference, supplied_reply
from coldpass.replies.supplied_lines import Prompt, prompt_in, write_prompt_lines
from coldpass.runs.answer_lines import Fields, parse_lines
from coldpass.runs.reply_file import NOTHING_TAKEN, SuppliedAnswer, reply_file, supplied_answer
from coldpass.store.locks import locked


class LooseRequests:
    def __init__(self, project: Project, config: Config, purpose: str, prompts_file: Path) -> None:
        """With `model=file`, the requests that have no reply yet are written to `prompts_file`."""
        self._project = project
        self._config = config
        self._purpose = purpose
        self._prompts_file = prompts_file
        self._held = Replies(project)

    def __contains__(self, request: Request) -> bool:
        return request.key in self._held

    def __getitem__(self, request: Request) -> Reply:
        return self._held[request.key]

    def get(self, requests: Mapping[str, Request], counted: Iterable[Request]) -> None:
        """`requests` are by name. What the `counted` ones have cost, at any time, counts towards the budget."""
        config = self._config
        if config.model.reads_file:
            self._take_from_file(requests)
            return
        buy(
            {request.key: request for request in requests.values()}.values(),
            model=config.model,
            project=self._project,
            budget_usd=config.budget_usd,
            concurrency=config.concurrency,
            run_id=self._purpose,
            stage=self._purpose,
            confined=config.sandbox != "off",
            held=self._held,
            samples={request.key for request in counted},
        )

    def _take_from_file(self, requests: Mapping[str, Request]) -> None:
        answers = self._supplied()
        store = self._held.store
        for request in requests.values():
            if request.key in answers:
                with locked(store.store, request.key):
                    if request.key not in store:
                        store.put(supplied_reply(request, answers[request.key], self._config.model))

        missing = {name: request for name, request in requests.items() if request not in self}
        if missing:
            prompts = [Prompt(name, self._purpose, 0, 1, request.messages) for name, request in missing.items()]
            write_prompt_lines(self._prompts_file, prompts)
            raise Problem(
                f"Replies that are still needed: {len(missing):,}. Their prompts are in {self._prompts_file}. Answer "
                "each in a fresh context, add `reply` to its line, and run again with model.path at those lines."
            )

    def _supplied(self) -> dict[str, SuppliedAnswer]:
        """By the key of the request that each line shows."""
        path = reply_file(self._project, self._config.model)
        make_request = request_maker(self._config.model)
        answers: dict[str, SuppliedAnswer] = {}

        def read_line(_: int, fields: Fields) -> None:
            prompt = prompt_in(fields)
            if fields.get("reply") is None:
                return
            key = make_request(prompt.messages, prompt.attempt, prompt.sample, self._config.trial).key
            answer = supplied_answer(fields)
            if answers.setdefault(key, answer) != answer:
                raise ValueError("an earlier line has another reply to the same prompt")
            if key in self._held and (field := first_difference(self._held[key], answer)):
                raise ValueError(f"its {field} differs from the reply already stored; use another trial or model.id")

        if path and path.exists():
            parse_lines(path, read_line, NOTHING_TAKEN)
        return answers
