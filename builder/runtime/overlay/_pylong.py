"""CPython hands integers of thousands of digits to this module. The real one needs `decimal`.

Each function halves its task, and the operators call it again if that is still too large.
"""

DIGITS_PER_BIT = 0.3


def int_divmod(number: int, divisor: int) -> tuple[int, int]:
    shift = (number.bit_length() - divisor.bit_length()) // 2
    high, rest = divmod(number >> shift, divisor)
    low, rest = divmod((rest << shift) + (number & ~(-1 << shift)), divisor)
    return (high << shift) + low, rest


def int_to_decimal_string(number: int) -> str:
    half = int(number.bit_length() * DIGITS_PER_BIT / 2)
    high, low = divmod(abs(number), 10**half)
    return f"{'-' * (number < 0)}{high}{str(low).zfill(half)}"


def int_from_string(text: str) -> int:
    digits = text.rstrip().replace("_", "")
    half = len(digits) // 2
    return int(int(digits[:-half]) * 10**half + int(digits[-half:]))
