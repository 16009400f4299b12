from boxes import reviewed


def study(cards, known, today, most):
    due = [card for card in cards if card["due"] <= today]
    chosen = sorted(due, key=lambda card: (card["box"], card["due"]))[:most]
    return [reviewed(card, card["front"] in known, today) if card in chosen else card for card in cards]
