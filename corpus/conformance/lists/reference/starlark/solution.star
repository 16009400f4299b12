def count_words(words):
    return len(words)

def same_words(words):
    return words

def same_numbers(numbers):
    return numbers
