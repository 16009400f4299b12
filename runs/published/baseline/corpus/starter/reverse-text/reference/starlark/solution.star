def reverse_text(phrase):
    return phrase[::-1]
