def stack_of(number, changes):
    """Returns the numbers of a change's ancestors, oldest first, then its own."""
    stack = [number]
    for _ in range(len(changes)):
        parent = changes[stack[0]]["parent"]
        if parent not in changes:
            return stack
        stack.insert(0, parent)
    fail("a change is its own ancestor")

def covers(outer, inner):
    return inner.startswith(outer) if outer.endswith("/") else inner == outer

def next_batch(queue, capacity):
    changes = {change["number"]: change for change in queue}
    if len(changes) != len(queue):
        fail("duplicate number")
    stacks = {number: stack_of(number, changes) for number in changes}

    def clash(one, other):
        if one in stacks[other] or other in stacks[one]:
            return False
        return any([covers(a, b) or covers(b, a) for a in changes[one]["paths"] for b in changes[other]["paths"]])

    batch = []
    waiting = []
    for change in sorted(queue, key = lambda change: 0 if change["urgent"] else 1):
        stack = stacks[change["number"]]
        if not all([changes[number]["green"] for number in stack]):
            continue
        group = [number for number in stack if number not in batch]
        solo = any([changes[number]["solo"] for number in group])
        if solo and not batch:
            return group[:1]
        if solo or len(batch) + len(group) > capacity or any([clash(a, b) for a in group for b in batch + waiting]):
            waiting.extend(group)
        else:
            batch.extend(group)
    return batch
