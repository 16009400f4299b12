def segments(path):
    return [part for part in path.split("/") if part]


def deciding_grant(grants, user, teams, path):
    audiences = [[user], ["team:" + team for team in teams], ["*"]]
    ranked = []
    for position, grant in enumerate(grants):
        folder = segments(grant["folder"])
        if segments(path)[: len(folder)] != folder:
            continue
        for distance, names in enumerate(audiences):
            if grant["who"] in names:
                ranked.append((-len(folder), distance, grant["allow"], position))
    if not ranked:
        return False, None
    _, _, allow, position = min(ranked)
    return allow, position
