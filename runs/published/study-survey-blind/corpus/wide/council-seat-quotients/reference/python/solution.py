def council_seats(votes, seats, threshold):
    total = sum(votes.values())
    parties = [party for party in votes if votes[party] > 0 and votes[party] * 100 >= threshold * total]
    parties.sort(key=lambda party: (-votes[party], party))
    won = {}
    if not parties:
        return won
    for _ in range(seats):
        best = parties[0]
        for party in parties:
            if votes[party] * (1 + 2 * won.get(best, 0)) > votes[best] * (1 + 2 * won.get(party, 0)):
                best = party
        won[best] = won.get(best, 0) + 1
    return won
