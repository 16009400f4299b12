def mix(first, second, percent):
    mixed = []
    for at in range(max(len(first), len(second))):
        base = first[at] if at < len(first) else 0
        product = second[at] * percent if at < len(second) else 0
        scaled = -(-product // 100) if product < 0 else product // 100
        mixed.append(max(-32768, min(32767, base + scaled)))
    return mixed
