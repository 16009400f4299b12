def expand_rooms(text):
    if text == "":
        return []
    rooms = []
    for entry in text.split(","):
        number = int(entry)
        if len(entry) <= 2:
            number += rooms[-1] // 100 * 100
        rooms.append(number)
    return rooms
