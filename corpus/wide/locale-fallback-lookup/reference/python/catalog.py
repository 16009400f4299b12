from tags import fallback_chain


def translate(messages, key, wanted, parents):
    candidates = []
    for tag in wanted:
        candidates += fallback_chain(tag, parents)
    native = fallback_chain(wanted[0], parents) if wanted else []
    for tag in [*candidates, "en"]:
        message = messages.get(f"{tag}/{key}")
        if message:
            return message if tag in native else f"{message} [{tag}]"
    return None
