def count_letter(phrase: str, letter: str) -> int:
    return phrase.count(letter)
