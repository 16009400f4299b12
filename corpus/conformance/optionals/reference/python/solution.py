def first_given(first: int | None, second: int | None) -> int | None:
    return second if first is None else first
