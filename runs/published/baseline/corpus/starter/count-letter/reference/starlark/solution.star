def count_letter(phrase, letter):
    return phrase.count(letter)
