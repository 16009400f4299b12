def split_query(query: str) -> list[str]:
    pieces = []
    piece = ""
    quoted = False
    for char in query:
        if char == '"':
            quoted = not quoted
        if quoted or char not in " ()":
            piece += char
        else:
            pieces.extend([piece, char.strip(" ")])
            piece = ""
    if quoted:
        raise ValueError("unclosed quote")
    return [found for found in [*pieces, piece] if found]
