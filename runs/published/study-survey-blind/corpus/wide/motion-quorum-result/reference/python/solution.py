def motion_result(votes, members):
    if len(votes) > members or set(votes) - set("yna"):
        raise ValueError("bad votes")
    if len(votes) * 2 <= members:
        return "no quorum"
    ayes = votes.count("y")
    return "carried" if ayes > 0 and ayes >= 2 * votes.count("n") else "lost"
