def count_above(numbers, threshold):
    return len([number for number in numbers if number > threshold])
