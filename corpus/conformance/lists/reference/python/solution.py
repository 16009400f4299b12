def count_words(words: list[str]) -> int:
    return len(words)


def same_words(words: list[str]) -> list[str]:
    return words


def same_numbers(numbers: list[int]) -> list[int]:
    return numbers
