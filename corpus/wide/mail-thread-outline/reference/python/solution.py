def walk(ordered, message, depth):
    lines = ["> " * depth + f"{message['author']} #{message['id']}"]
    latest = message["id"]
    for child in ordered:
        if child["answers"] == message["id"]:
            child_latest, child_lines = walk(ordered, child, depth + 1)
            latest = max(latest, child_latest)
            lines += child_lines
    return latest, lines


def thread_outline(messages):
    ordered = sorted(messages, key=lambda message: message["id"])
    ids = {message["id"] for message in messages}
    threads = [walk(ordered, message, 0) for message in ordered if message["answers"] not in ids]
    return [line for _, lines in sorted(threads, reverse=True) for line in lines]
