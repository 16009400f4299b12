def reverse_text(phrase: str) -> str:
    return phrase[::-1]
