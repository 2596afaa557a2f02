"""Reads and drops whole sections of a WebAssembly module."""

from collections.abc import Iterator

HEADER_BYTES = 8
CUSTOM, EXPORT, DATA, DATA_COUNT = 0, 7, 11, 12


def code_only(module: bytes) -> bytes:
    """The module without the first contents of its memory, which the image replaces."""
    kept = (whole for kind, whole in _sections(module) if kind not in (CUSTOM, DATA, DATA_COUNT))
    return module[:HEADER_BYTES] + b"".join(kept)


def needs(side_module: bytes) -> tuple[int, int]:
    """The bytes of memory and the table slots that a module asks for in its `dylink.0` section."""
    name = b"dylink.0"
    _, at = _number(side_module, side_module.index(name) + len(name) + 1)
    memory_bytes, at = _number(side_module, at)
    _alignment, at = _number(side_module, at)
    return memory_bytes, _number(side_module, at)[0]


def export_names(module: bytes) -> Iterator[str]:
    [section] = (whole for kind, whole in _sections(module) if kind == EXPORT)
    count, at = _number(section, _number(section, 1)[1])
    for _ in range(count):
        size, at = _number(section, at)
        yield section[at : at + size].decode()
        _index, at = _number(section, at + size + 1)


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    start = HEADER_BYTES
    while start < len(module):
        size, body = _number(module, start + 1)
        yield module[start], module[start : body + size]
        start = body + size


def _number(data: bytes, at: int) -> tuple[int, int]:
    """The LEB128 number at an offset, and the offset after it."""
    value = shift = 0
    while True:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 0x80:
            return value, at
