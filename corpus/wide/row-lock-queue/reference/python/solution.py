def can_join(holders, request):
    if request["action"] == "write":
        return not holders
    return all(holder["action"] == "read" for holder in holders)


def lock_holders(requests):
    holders = []
    queue = []
    for request in requests:
        if request["action"] == "release":
            holders = [r for r in holders if r["owner"] != request["owner"]]
            queue = [r for r in queue if r["owner"] != request["owner"]]
        else:
            queue.append(request)
        while queue and can_join(holders, queue[0]):
            holders.append(queue.pop(0))
    return [r["owner"] for r in holders], [r["owner"] for r in queue]
