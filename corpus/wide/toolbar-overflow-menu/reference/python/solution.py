def fit_toolbar(buttons, room):
    needed = sum(button["width"] + 4 for button in buttons) - 4
    hidden = set()
    if needed > room:
        needed += 24
        for index in sorted(range(len(buttons)), key=lambda i: (buttons[i]["priority"], -i)):
            if needed <= room:
                break
            hidden.add(index)
            needed -= buttons[index]["width"] + 4
    bar = []
    menu = []
    for index, button in enumerate(buttons):
        (menu if index in hidden else bar).append(button["label"])
    return bar, menu
