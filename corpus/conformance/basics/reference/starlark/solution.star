def flip_flag(flag):
    return not flag

def flip_sign(n):
    return -n

def in_guillemets(text):
    return "«" + text + "»"

def only_positive(n):
    if n <= 0:
        fail("not positive")
    return n

# Standard Starlark cannot print.
def print_and_return(n):
    return n

def depth_of(n):
    return 0 if n == 0 else 1 + depth_of(n - 1)
