"""Writes exact numbers of any size."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Number

_SAFE_BITS = 2000  # str() may refuse more than 640 digits


def text(value: Number) -> str:
    """Such as -3 or 1/2."""
    whole = "-" * (value < 0) + _digits(abs(value.numerator))
    return whole if value.denominator == 1 else f"{whole}/{_digits(value.denominator)}"


def _digits(natural: int) -> str:
    if natural.bit_length() <= _SAFE_BITS:
        return str(natural)
    half = natural.bit_length() * 3 // 20
    high, low = divmod(natural, 10**half)
    return _digits(high) + _digits(low).zfill(half)
