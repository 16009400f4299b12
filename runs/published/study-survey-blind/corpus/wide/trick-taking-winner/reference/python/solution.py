RANKS = "23456789TJQKA"


def trick_winner(cards, trump):
    if not cards or len(set(cards)) < len(cards):
        raise ValueError("bad trick")
    for card in cards:
        if len(card) != 2 or card[0] not in RANKS or card[1] not in "CDHS":
            raise ValueError("bad card")
    suits = [card[1] for card in cards]
    suit = trump if trump in suits else suits[0]
    best = max((card for card in cards if card[1] == suit), key=lambda card: RANKS.index(card[0]))
    return cards.index(best)
