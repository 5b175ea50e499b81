"""What TPTP's numerals and arithmetic words are in Lean."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Number

BY_ZERO = "by zero"  # ends the tuple that names the unknown values of a division
ROUNDINGS = {
    "$floor": "Rat.floor",
    "$to_int": "Rat.floor",
    "$ceiling": "Rat.ceil",
    "$truncate": "Tptp.truncate",
    "$round": "Tptp.round",
}
# Each of these is for integers, and then for rationals.
DIVISIONS = {
    "$quotient": ("Tptp.ratio", "Rat.div"),
    "$quotient_e": ("Int.ediv", "Tptp.quotientE"),
    "$quotient_t": ("Int.tdiv", "Tptp.quotientT"),
    "$quotient_f": ("Int.fdiv", "Tptp.quotientF"),
    "$remainder_e": ("Int.emod", "(Tptp.remainder Tptp.quotientE)"),
    "$remainder_t": ("Int.tmod", "(Tptp.remainder Tptp.quotientT)"),
    "$remainder_f": ("Int.fmod", "(Tptp.remainder Tptp.quotientF)"),
}
_OTHERS = {
    "$abs": ("Int.ofNat (Int.natAbs {x})", "Rat.abs {x}"),
    "$to_int": ("{x}", "Rat.floor {x}"),
    "$to_rat": ("(Int.cast {x} : Rat)", "{x}"),
    "$to_real": ("(Int.cast {x} : Rat)", "{x}"),
    "$is_int": ("Tptp.isInt (Int.cast {x})", "Tptp.isInt {x}"),
    "$is_rat": ("True", "True"),
}
_DIGITS = 600  # str() may refuse more


def template(name: str, of_integers: bool) -> str:
    """For `format`, with the arguments x and y, and the function `zero` if it divides."""
    if name in DIVISIONS:
        return f"Tptp.divide {{zero}} {DIVISIONS[name][not of_integers]} {{x}} {{y}}"
    if name in _OTHERS:
        return _OTHERS[name][not of_integers]
    return "{x}" if of_integers else f"(Int.cast ({ROUNDINGS[name]} {{x}}) : Rat)"


def digits(value: int) -> str:
    if value < 0:
        return f"-{digits(-value)}"
    pieces = []
    while value >= 10**_DIGITS:
        value, rest = divmod(value, 10**_DIGITS)
        pieces.append(str(rest).zfill(_DIGITS))
    return str(value) + "".join(pieces[::-1])


def numeral(value: Number, type_: str) -> str:
    below = "" if value.denominator == 1 else f" / {digits(value.denominator)}"
    return f"({digits(value.numerator)}{below} : {type_})"
