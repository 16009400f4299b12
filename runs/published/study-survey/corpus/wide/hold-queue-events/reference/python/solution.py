def hold_queue(events):
    queue = []
    for event in events:
        action = event["action"]
        reader = event["reader"]
        others = [name for name in queue if name != reader]
        if action == "join":
            if reader not in queue:
                queue.append(reader)
        elif action == "leave":
            queue = others
        elif action == "priority":
            queue = [reader, *others]
        elif action == "defer" and reader in queue:
            others.insert(queue.index(reader) + 1, reader)
            queue = others
        else:
            raise ValueError("bad event")
    return queue
