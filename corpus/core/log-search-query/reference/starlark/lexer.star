def split_query(query):
    pieces = []
    piece = ""
    quoted = False
    for char in query.elems():
        if char == '"':
            quoted = not quoted
        if quoted or char not in " ()":
            piece += char
        else:
            pieces.extend([piece, char.strip(" ")])
            piece = ""
    if quoted:
        fail("unclosed quote")
    return [found for found in pieces + [piece] if found]
