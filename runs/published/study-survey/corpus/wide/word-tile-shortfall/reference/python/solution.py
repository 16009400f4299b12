def tiles_short(word, rack):
    missing = 0
    for letter in set(word):
        missing += max(0, word.count(letter) - rack.count(letter))
    return max(0, missing - rack.count("?"))
