def sorted_rows(cells, descending):
    numbers = {}
    texts = {}
    blanks = []
    for row, cell in enumerate(cells, 1):
        content = cell.strip(" ")
        if content == "":
            blanks.append(row)
        elif content.removeprefix("-").isdigit():
            numbers[row] = int(content)
        else:
            texts[row] = content.lower()
    number_rows = sorted(numbers, key=numbers.get, reverse=descending)
    text_rows = sorted(texts, key=texts.get, reverse=descending)
    if descending:
        return text_rows + number_rows + blanks
    return number_rows + text_rows + blanks
