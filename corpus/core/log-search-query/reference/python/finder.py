from lexer import split_query
from terms import term_matches


def read_operand(pieces: list[str], fields: dict[str, str]) -> bool:
    if not pieces or pieces[0] in ("AND", "OR", ")"):
        raise ValueError("missing operand")
    piece = pieces.pop(0)
    if piece == "NOT":
        return not read_operand(pieces, fields)
    if piece != "(":
        return term_matches(piece, fields)
    matched = read_group(pieces, fields)
    if not pieces:
        raise ValueError("unclosed parenthesis")
    pieces.pop(0)
    return matched


def read_group(pieces: list[str], fields: dict[str, str]) -> bool:
    choices = [[read_operand(pieces, fields)]]
    while pieces and pieces[0] != ")":
        if pieces[0] == "OR":
            choices.append([])
        if pieces[0] in ("AND", "OR"):
            pieces.pop(0)
        choices[-1].append(read_operand(pieces, fields))
    return any(all(choice) for choice in choices)


def entry_matches(query: str, fields: dict[str, str]) -> bool:
    pieces = split_query(query)
    matched = not pieces or read_group(pieces, fields)
    if pieces:
        raise ValueError("stray parenthesis")
    return matched


def search_logs(query: str, entries: list[dict[str, str]]) -> list[int]:
    entry_matches(query, {})
    return [at for at, fields in enumerate(entries) if entry_matches(query, fields)]
