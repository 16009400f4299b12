def move_token(square, steps, size):
    return (square + steps) % size, (square + steps) // size
