def fallback_chain(tag, parents):
    current = tag.lower().replace("_", "-")
    chain = []
    while current and current not in chain:
        chain.append(current)
        current = parents.get(current, current.rpartition("-")[0])
    return chain
