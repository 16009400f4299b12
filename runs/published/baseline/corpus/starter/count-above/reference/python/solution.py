def count_above(numbers: list[int], threshold: int) -> int:
    return len([number for number in numbers if number > threshold])
