"""Tell a model's own answer, however poor, from a provider's fault. To retry the first would flatter the model."""

from coldpass.models.agents.outage import stored_outage
from coldpass.models.config import AgentConfig, ModelConfig
from coldpass.models.context import cut_prompt, cut_reply
from coldpass.models.fault import Fault, Filtered, NoAnswer
from coldpass.records.replies import Reply

FILTERS = ("content_filter", "safety", "recitation", "blocklist", "prohibited_content", "spii")
"""How stop reasons begin. Gemini sends `content_filter: RECITATION`, and gateways pass on its own words."""
MODELS_OWN_STOPS = ("tool_calls", "function_call", "tool_use", "stop_sequence")
END_OF_TURN_TOKENS = 3
"""Most servers count one token for a turn that ends at once. Anthropic counts two or three."""
END_OF_THINKING_TOKENS = 16
"""The marks around the reasoning count as output, but not as reasoning."""
NEARLY_ALL = 0.9


def is_filter(reason: object) -> bool:
    return isinstance(reason, str) and reason.lower().startswith(FILTERS)


def stored_fault(reply: Reply, config: ModelConfig) -> Fault | None:
    if isinstance(config, AgentConfig):
        return stored_outage(reply, config.outcome_exits)
    return fault_in(reply)


def fault_in(reply: Reply) -> Fault | None:
    """Look only at the record, so that a stored reply is judged like a new one."""
    empty = not reply.text.strip()
    if is_filter(reply.stop_reason) or (reply.stop_reason == "refusal" and empty):
        return Filtered(f"It ended with `{reply.stop_reason}`.")
    if fault := cut_prompt(reply) or cut_reply(reply):
        return fault
    if empty and not _model_wrote_nothing(reply):
        tokens = "no usage" if reply.usage.output is None else f"{reply.usage.output:,} tokens of output"
        return NoAnswer(f"The provider sent an empty reply and reported {tokens}, so the model's answer is missing.")
    return None


def _model_wrote_nothing(reply: Reply) -> bool:
    if reply.thinking.strip() or reply.stop_reason in MODELS_OWN_STOPS:
        return True
    output = reply.usage.output
    if not output:
        return False
    if reply.stop == "length":
        limit = reply.request.token_limit or 0
        return bool(reply.usage.reasoning or output >= NEARLY_ALL * limit)
    if reply.usage.reasoning:
        return output - reply.usage.reasoning <= END_OF_THINKING_TOKENS
    return output <= END_OF_TURN_TOKENS + len(reply.text)
