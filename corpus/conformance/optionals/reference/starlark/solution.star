def first_given(first, second):
    return second if first == None else first
