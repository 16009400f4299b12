def blocks_used(writes, block_size):
    touched = set()
    for offset, length in writes:
        if length > 0:
            touched.update(range(offset // block_size, (offset + length - 1) // block_size + 1))
    return len(touched)
