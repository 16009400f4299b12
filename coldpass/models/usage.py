"""Token counts, from each provider's report of them."""

from typing import Annotated

import msgspec

from coldpass.records.replies import Usage

Tokens = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


def count(report: object, *path: str) -> int | None:
    """Return a number of tokens within a usage report, or None where the report has none."""
    for name in path:
        if not isinstance(report, dict):
            return None
        report = report.get(name)
    if type(report) is int and report >= 0:
        return report
    return None


def anthropic_usage(report: object) -> Usage:
    prompt = count(report, "input_tokens")
    read = count(report, "cache_read_input_tokens")
    written = count(report, "cache_creation_input_tokens")
    output = count(report, "output_tokens")
    if prompt is not None:
        prompt += (read or 0) + (written or 0)
    if _is_uncounted(prompt, output):
        return Usage()
    return Usage(prompt or None, output, read, written, count(report, "output_tokens_details", "thinking_tokens"))


def openai_usage(report: object) -> Usage:
    prompt = count(report, "prompt_tokens")
    output = count(report, "completion_tokens")
    total = count(report, "total_tokens")
    if _is_uncounted(prompt, output):
        return Usage()
    if prompt and output is not None and total:
        # Some servers count reasoning in the total alone.
        output = max(output, total - prompt)
    return Usage(
        input=prompt or None,
        output=output,
        cache_read=count(report, "prompt_tokens_details", "cached_tokens"),
        cache_write=count(report, "prompt_tokens_details", "cache_write_tokens"),
        reasoning=count(report, "completion_tokens_details", "reasoning_tokens"),
    )


def own_usage(report: object) -> Usage:
    return Usage(*(count(report, name) for name in Usage.__struct_fields__))


FORMATS = {
    ("input", "output"): own_usage,
    ("prompt_tokens", "completion_tokens"): openai_usage,
    ("input_tokens", "output_tokens"): anthropic_usage,
}


def usage_in_any_format(report: object) -> Usage:
    """Read a usage that the user supplied, or raise ValueError."""
    if report is None or report == {}:
        return Usage()
    for names, read in FORMATS.items():
        if not isinstance(report, dict) or report.keys().isdisjoint(names):
            continue
        return read(report | {name: _supplied_count(report, name) for name in names})
    raise ValueError("`usage` must hold `input` and `output`, or be OpenAI's or Anthropic's own report")


def _supplied_count(report: dict[str, object], name: str) -> int | None:
    """A table of data may have made 20.0 or "20" of a number."""
    try:
        tokens: int | None = msgspec.convert(report.get(name), Tokens | None, strict=False)
    except msgspec.ValidationError:
        raise ValueError(f"`usage.{name}` must be a whole number of tokens, or null") from None
    return tokens


def _is_uncounted(prompt: int | None, output: int | None) -> bool:
    """No prompt is empty: these are the zeros of a server that does not count."""
    return prompt == 0 and not output
