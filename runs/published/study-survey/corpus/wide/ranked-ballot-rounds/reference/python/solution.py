def elimination_order(candidates, ballots):
    standing = list(candidates)
    dropped = []
    while len(standing) > 1:
        votes = dict.fromkeys(standing, 0)
        for ballot in ballots:
            valid = [name for name in ballot if name in votes]
            if valid:
                votes[valid[0]] += 1
        if max(votes.values()) * 2 > sum(votes.values()):
            break
        loser = min(reversed(standing), key=votes.get)
        standing.remove(loser)
        dropped.append(loser)
    return dropped
