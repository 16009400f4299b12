def plain(text):
    return [c for c in text.lower() if c.isalnum()]


def answer_accepted(given, accepted):
    guess = plain(given)
    for answer in map(plain, accepted):
        if len(answer) == len(guess):
            slips = [a + guess[at] for at, a in enumerate(answer) if a != guess[at]]
            if not slips or (len(guess) >= 5 and len(slips) == 1 and slips[0].isalpha()):
                return True
    return False
