HELPER_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]
END_OF_BLOCK = 256

Code = dict[tuple[int, int], int]
"""Symbols, by the length and the value of their word."""


class Bits:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0

    def bit(self) -> int:
        index, shift = divmod(self.position, 8)
        if index == len(self.data):
            raise ValueError("the data ends too early")
        self.position += 1
        return (self.data[index] >> shift) & 1

    def number(self, width: int) -> int:
        return sum(self.bit() << place for place in range(width))

    def take_bytes(self, count: int) -> bytes:
        return bytes(self.number(8) for _ in range(count))

    def align(self) -> None:
        self.position += -self.position % 8

    def symbol(self, code: Code) -> int:
        """Bits that are no word are read until the data ends."""
        length = 0
        word = 0
        while (length, word) not in code:
            length += 1
            word = 2 * word + self.bit()
        return code[length, word]


def make_code(lengths: list[int]) -> Code:
    code = {}
    word = 0
    for length in range(1, max(lengths) + 1):
        word *= 2
        for symbol, own_length in enumerate(lengths):
            if own_length == length:
                code[length, word] = symbol
                word += 1
    return code


def is_complete(lengths: list[int]) -> bool:
    return sum(0.5**length for length in lengths if length) == 1


def checked_code(lengths: list[int]) -> Code:
    if not is_complete(lengths) and sum(lengths) > 1:
        raise ValueError("the code is not complete")
    return make_code(lengths)


def fixed_codes() -> tuple[Code, Code]:
    literals = [8] * 144 + [9] * 112 + [7] * 24 + [8] * 8
    return make_code(literals), make_code([5] * 32)


def described_codes(bits: Bits) -> tuple[Code, Code]:
    literals = bits.number(5) + 257
    distances = bits.number(5) + 1
    given = bits.number(4) + 4
    if literals > 286 or distances > 30:
        raise ValueError("too many symbols")
    helper_lengths = [0] * len(HELPER_ORDER)
    for symbol in HELPER_ORDER[:given]:
        helper_lengths[symbol] = bits.number(3)
    if not is_complete(helper_lengths):
        raise ValueError("the helper code is not complete")
    helper = make_code(helper_lengths)
    lengths: list[int] = []
    while len(lengths) < literals + distances:
        symbol = bits.symbol(helper)
        if symbol == 16:
            if not lengths:
                raise ValueError("no length to repeat")
            lengths += lengths[-1:] * (3 + bits.number(2))
        elif symbol == 17:
            lengths += [0] * (3 + bits.number(3))
        elif symbol == 18:
            lengths += [0] * (11 + bits.number(7))
        else:
            lengths.append(symbol)
    if len(lengths) != literals + distances:
        raise ValueError("a repeat runs past the end")
    return checked_code(lengths[:literals]), checked_code(lengths[literals:])


def read_offset(bits: Bits, index: int, group: int) -> int:
    """Two groups of symbols have no extra bits, and each further group has one more."""
    widths = [max(0, symbol // group - 1) for symbol in range(index + 1)]
    base = sum(2**width for width in widths[:index])
    return base + bits.number(widths[index])


def read_size(bits: Bits, symbol: int) -> int:
    if symbol > 285:
        raise ValueError("an invalid size")
    if symbol == 285:
        return 258
    return 3 + read_offset(bits, symbol - 257, 4)


def read_symbols(bits: Bits, codes: tuple[Code, Code], output: bytearray) -> None:
    literals, distances = codes
    while (symbol := bits.symbol(literals)) != END_OF_BLOCK:
        if symbol in range(END_OF_BLOCK):
            output.append(symbol)
            continue
        size = read_size(bits, symbol)
        # The invalid symbols 30 and 31 reach further back than any output is long.
        distance = 1 + read_offset(bits, bits.symbol(distances), 2)
        if distance > len(output):
            raise ValueError("a copy starts before the output")
        for _ in range(size):
            output.append(output[-distance])


def read_stored(bits: Bits) -> bytes:
    bits.align()
    size = bits.number(16)
    if size ^ bits.number(16) != 0xFFFF:
        raise ValueError("the size and its complement differ")
    return bits.take_bytes(size)


def read_stream(bits: Bits) -> bytes:
    output = bytearray()
    last = 0
    while not last:
        last = bits.bit()
        kind = bits.number(2)
        if kind == 3:
            raise ValueError("an invalid type of block")
        if kind == 0:
            output += read_stored(bits)
        elif kind == 1:
            read_symbols(bits, fixed_codes(), output)
        else:
            read_symbols(bits, described_codes(bits), output)
    bits.align()
    return bytes(output)


def adler(data: bytes) -> int:
    low = 1
    high = 0
    for byte in data:
        low = (low + byte) % 65521
        high = (high + low) % 65521
    return high * 65536 + low


def crc(data: bytes) -> int:
    value = 0xFFFFFFFF
    for byte in data:
        value ^= byte
        for _ in range(8):
            value, shifted_out = divmod(value, 2)
            if shifted_out:
                value ^= 0xEDB88320
    return value ^ 0xFFFFFFFF


def read_zlib(bits: Bits) -> bytes:
    first, second = bits.take_bytes(2)
    if first % 16 != 8 or first // 16 > 7:
        raise ValueError("an unknown method")
    if second & 32:
        raise ValueError("a dictionary is needed")
    if (256 * first + second) % 31 != 0:
        raise ValueError("a damaged header")
    output = read_stream(bits)
    if int.from_bytes(bits.take_bytes(4), "big") != adler(output):
        raise ValueError("a wrong checksum")
    return output


def read_gzip(bits: Bits) -> bytes:
    if bits.take_bytes(3).hex() != "1f8b08":
        raise ValueError("not gzip")
    flags = bits.number(8)
    if flags >= 32:
        raise ValueError("an unknown flag")
    bits.take_bytes(6)
    if flags & 4:
        bits.take_bytes(bits.number(16))
    for flag in (8, 16):
        if flags & flag:
            while bits.number(8):
                pass
    if flags & 2:
        header = bits.data[: bits.position // 8]
        if bits.number(16) != crc(header) & 0xFFFF:
            raise ValueError("a damaged header")
    output = read_stream(bits)
    if bits.number(32) != crc(output):
        raise ValueError("a wrong checksum")
    if bits.number(32) != len(output):
        raise ValueError("a wrong size")
    return output


READERS = {"raw": read_stream, "zlib": read_zlib, "gzip": read_gzip}


def inflate(container: str, data: str) -> str:
    bits = Bits(bytes.fromhex(data))
    output = READERS[container](bits)
    if bits.position != 8 * len(bits.data):
        raise ValueError("bytes are left over")
    return output.hex()
