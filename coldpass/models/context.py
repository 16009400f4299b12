"""Find the prompts and replies that a server cut to fit its context, without saying so.

Ollama first drops the oldest messages, keeping the system message and the last. If that is not enough, it cuts the
prompt's start. Either way, the usage counts only what the model saw.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from coldpass.models.fault import ContextTooSmall, Fault
from coldpass.records.replies import Message, Reply, Request

USUAL_CONTEXTS = tuple(2**power for power in range(10, 21))
CONTEXT_FULL = ("model_context_window_exceeded", "model_length")
USUAL_BYTES_PER_TOKEN = 4
MOST_BYTES_PER_TOKEN = 5
FEWEST_BYTES_PER_TOKEN = 2.5
TEMPLATE_TOKENS = 100
KEPT_TOKENS = 8
"""A cut prompt fills the context, or half of it, to within so many tokens."""
PADDING = " x" * 8


def cut_prompt(reply: Reply) -> Fault | None:
    """Find a count that no tokenizer could give for the whole prompt. `may_be_cut` finds the closer cases."""
    messages = reply.request.messages
    counted = reply.usage.input
    if not counted or not _could_be_cut(messages, counted, USUAL_CONTEXTS[1]):
        return None
    least = _fewest_tokens(messages)
    if counted >= least:
        return None
    return ContextTooSmall(f"The server cut the prompt: it counted {counted:,} tokens of at least {least:,}.")


def cut_reply(reply: Reply, context: int | None = None) -> Fault | None:
    """Find a reply that ran out of context before it reached its own limit."""
    counted = reply.usage.input or 0
    output = reply.usage.output or 0
    # The last token is written but never read, so it needs no room.
    if context and counted + output - 1 > context:
        return ContextTooSmall(
            f"The prompt and the reply took {counted + output:,} tokens of a context of {context:,}, so the server "
            "dropped the prompt's start while the model wrote."
        )
    limit = reply.request.token_limit or 0
    if reply.stop != "length" or output + KEPT_TOKENS >= limit:
        return None
    contexts = [context] if context else USUAL_CONTEXTS
    full = counted > 0 and any(abs(counted + output - size) <= 1 for size in contexts)
    if full or reply.stop_reason in CONTEXT_FULL:
        return ContextTooSmall(f"The context was full before the reply reached model.max_tokens={limit}.")
    return None


def may_be_cut(request: Request, counted: int, context: int | None) -> bool:
    """Return whether the count is one that a cut would leave. If so, the `padded` request's count settles it."""
    messages = request.messages
    contexts: Sequence[int] = USUAL_CONTEXTS
    bytes_per_token = FEWEST_BYTES_PER_TOKEN
    smallest = USUAL_CONTEXTS[0]
    if context:
        contexts = [context]
        # Near a known context, allow for any text: a row of digits takes a token for each byte.
        bytes_per_token = 1
        smallest = (context - TEMPLATE_TOKENS) // USUAL_BYTES_PER_TOKEN
    if not _could_be_cut(messages, counted, smallest):
        return False
    if counted < _size(messages) / MOST_BYTES_PER_TOKEN:
        return True
    for size in contexts:
        if _fills(counted, size) or _may_lack_messages(messages, counted, size, bytes_per_token):
            return True
    return False


def _fills(counted: int, context: int) -> bool:
    return abs(counted - context) <= KEPT_TOKENS or abs(counted - context // 2) <= KEPT_TOKENS


def _may_lack_messages(messages: Sequence[Message], counted: int, context: int, bytes_per_token: float) -> bool:
    """Return whether the count fits a prompt whose oldest turns were dropped to get it into this context."""
    for first_kept in range(2, len(messages)):
        dropped = messages[1:first_kept]
        kept = [messages[0], *messages[first_kept:]]
        most_dropped = _size(dropped) / bytes_per_token + TEMPLATE_TOKENS
        most_kept = _size(kept) / bytes_per_token + TEMPLATE_TOKENS
        if counted <= min(context, most_kept) and context < counted + most_dropped:
            return True
    return False


def padded(request: Request) -> Request:
    """Lengthen the ticket. The server counts more tokens for it only if the whole prompt fits."""
    card, ticket, *rest = request.messages
    return replace(request, messages=[card, Message(ticket.role, ticket.content + PADDING), *rest])


def _could_be_cut(messages: Sequence[Message], counted: int, context: int) -> bool:
    if len(messages) < 2 or _size(messages) < context * USUAL_BYTES_PER_TOKEN:
        return False
    # No cut leaves less. A server that reports less does not count the prompt's tokens at all.
    always_kept = _fewest_tokens([messages[0], messages[-1]])
    return counted >= min(always_kept, context // 2)


def _size(messages: Sequence[Message]) -> int:
    return sum(len(message.content.encode()) for message in messages)


def _fewest_tokens(messages: Sequence[Message]) -> int:
    """A token holds at most one word. Chat templates leave out the thinking of an earlier turn."""
    tokens = 0
    for message in messages:
        text = message.content.rpartition("</think>")[2]
        tokens += min(len(text.split()), len(text) // MOST_BYTES_PER_TOKEN)
    return tokens
