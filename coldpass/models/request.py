"""From a model's config to requests. What goes into a request here is its reply's key for ever."""

from collections.abc import Callable

from coldpass.models.config import ModelConfig
from coldpass.records.replies import Message, Request


def request_maker(config: ModelConfig) -> Callable[[list[Message], int, int, int], Request]:
    """Check the config, and return a function of the messages, the attempt, the sample and the trial."""
    config.check()
    source = config.source()
    name = config.name()
    settings = dict(sorted(config.sampling_settings().items()))

    def make(messages: list[Message], attempt: int, sample: int, trial: int) -> Request:
        return Request(source, name, settings, messages, attempt, sample, trial)

    return make
