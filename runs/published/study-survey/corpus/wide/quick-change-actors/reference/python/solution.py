def roles_by_actor(scene, casting):
    roles = {}
    for role in scene:
        if role in casting:
            roles.setdefault(casting[role], set()).add(role)
    return roles


def quick_changes(scenes, casting):
    changes = []
    before = {}
    for number, scene in enumerate(scenes, 1):
        now = roles_by_actor(scene, casting)
        for actor in sorted(now):
            if actor in before and before[actor] != now[actor]:
                changes.append((number, actor))
        before = now
    return changes
