"""Bytes as text that survives being sent: version, length, base64url, checksum."""

from binascii import a2b_base64, b2a_base64, crc32

from cabinet.errors import BadInput
from cabinet.language import _
from cabinet.records.packing import damaged

VERSION = "1"
LENGTH_DIGITS = 6
CHECKSUM_DIGITS = 8  # in hex, because chat apps leave a final `-` or `_` out of a link
HEAD = len(VERSION) + LENGTH_DIGITS
HEX_DIGITS = "0123456789abcdef"
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def seal(data: bytes | bytearray) -> str:
    body = b2a_base64(data, newline=False).translate(_TO_URL).rstrip(b"=").decode()
    text = f"{VERSION}{len(body):0{LENGTH_DIGITS}x}{body}"
    return text + checksum(text)


def unseal(text: str) -> bytes:
    """The bytes sealed at the start of `text`. Whatever follows them is ignored."""
    stated = text[len(VERSION) : HEAD]
    if stated.strip(HEX_DIGITS):
        raise damaged()
    end = HEAD + int(stated or "0", 16)
    if len(text) < end + CHECKSUM_DIGITS:
        raise BadInput(_("This link or file is cut off. Ask for the whole of it."))
    if text[end : end + CHECKSUM_DIGITS] != checksum(text[:end]):
        raise damaged()
    if not text.startswith(VERSION):
        raise from_newer_version()
    try:
        return a2b_base64(text[HEAD:end].encode().translate(_FROM_URL) + b"==")
    except ValueError:
        raise damaged() from None


def from_newer_version() -> BadInput:
    return BadInput(_("This was made by a newer version of the arcade."))
