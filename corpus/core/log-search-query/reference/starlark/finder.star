load("lexer.star", "split_query")
load("terms.star", "term_matches")

def read_operand(pieces, fields):
    if not pieces or pieces[0] in ("AND", "OR", ")"):
        fail("missing operand")
    piece = pieces.pop(0)
    if piece == "NOT":
        return not read_operand(pieces, fields)
    if piece != "(":
        return term_matches(piece, fields)
    matched = read_group(pieces, fields)
    if not pieces:
        fail("unclosed parenthesis")
    pieces.pop(0)
    return matched

def read_group(pieces, fields):
    choices = [[read_operand(pieces, fields)]]
    for _ in range(1 << 30):
        if not (pieces and pieces[0] != ")"):
            break
        if pieces[0] == "OR":
            choices.append([])
        if pieces[0] in ("AND", "OR"):
            pieces.pop(0)
        choices[-1].append(read_operand(pieces, fields))
    return any([all(choice) for choice in choices])

def entry_matches(query, fields):
    pieces = split_query(query)
    matched = not pieces or read_group(pieces, fields)
    if pieces:
        fail("stray parenthesis")
    return matched

def search_logs(query, entries):
    entry_matches(query, {})
    return [at for at, fields in enumerate(entries) if entry_matches(query, fields)]
