def assign_lockers(sizes, events):
    owners = {}
    room = list(sizes)
    result = []
    for customer, size in events:
        own = [i for i in range(len(sizes)) if owners.get(i) == customer]
        if size == 0:
            for i in own:
                del owners[i]
                room[i] = sizes[i]
            continue
        choices = [i for i in own if room[i] >= size]
        if not choices:
            choices = [i for i in range(len(sizes)) if i not in owners and sizes[i] >= size]
            choices.sort(key=lambda i: sizes[i])
        if choices:
            chosen = choices[0]
            owners[chosen] = customer
            room[chosen] -= size
            result.append(chosen + 1)
        else:
            result.append(None)
    return result
