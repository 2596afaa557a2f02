"""Whole numbers, text and deflated data as bytes."""

import zlib

from cabinet.errors import BadInput
from cabinet.language import _
from cabinet.records.limits import MAX_INFLATED_BYTES

RAW_DEFLATE = -15
MAX_NUMBER_BITS = 70


def damaged() -> BadInput:
    return BadInput(_("This link or file has been altered or damaged."))


def fold(number: int) -> int:
    """0, -1, 1, -2 become 0, 1, 2, 3, so that small numbers stay short."""
    return 2 * number if number >= 0 else -2 * number - 1


def unfold(folded: int) -> int:
    return ~(folded >> 1) if folded & 1 else folded >> 1


def deflate(data: bytes | bytearray) -> bytes:
    """The shorter of two ways: noisy input packs better with no search for repeats."""
    ways = (zlib.Z_DEFAULT_STRATEGY, zlib.Z_HUFFMAN_ONLY)
    packers = (zlib.compressobj(wbits=RAW_DEFLATE, strategy=way) for way in ways)
    return min((packer.compress(data) + packer.flush() for packer in packers), key=len)


def store(data: bytes | bytearray) -> bytes:
    """Deflate's format without its work."""
    return zlib.compress(data, level=0, wbits=RAW_DEFLATE)


def inflate(packed: bytes) -> bytes:
    inflater = zlib.decompressobj(RAW_DEFLATE)
    try:
        data = inflater.decompress(packed, MAX_INFLATED_BYTES + 1)
    except zlib.error:
        raise damaged() from None
    if len(data) > MAX_INFLATED_BYTES:
        raise BadInput(_("This link or file unpacks to more than is allowed."))
    if packed and not inflater.eof:
        raise damaged()
    return data


class Writer(bytearray):
    def unsigned(self, number: int) -> None:
        """Seven bits a byte, lowest first (LEB128)."""
        while number > 0x7F:
            self.append(number & 0x7F | 0x80)
            number >>= 7
        self.append(number)

    def signed(self, number: int) -> None:
        self.unsigned(fold(number))

    def chunk(self, data: bytes) -> None:
        self.unsigned(len(data))
        self.extend(data)

    def text(self, text: str) -> None:
        self.chunk(text.encode())


class Reader:
    """Reads what `Writer` wrote, and raises `BadInput` for anything else."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    @property
    def done(self) -> bool:
        return self._at == len(self._data)

    def unsigned(self) -> int:
        number = shift = 0
        while self._at < len(self._data) and shift < MAX_NUMBER_BITS:
            byte = self._data[self._at]
            self._at += 1
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
            shift += 7
        raise damaged()

    def signed(self) -> int:
        return unfold(self.unsigned())

    def chunk(self) -> bytes:
        length = self.unsigned()
        start, self._at = self._at, self._at + length
        if self._at > len(self._data):
            raise damaged()
        return self._data[start : self._at]

    def text(self) -> str:
        return self.chunk().decode(errors="replace")
