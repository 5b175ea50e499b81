"""The 16 standard rules, as schemas that the checker, the certificates and the searches share."""

from __future__ import annotations

from proofguard.fitch.formula import Formulas

_SCHEMAS = Formulas()


class Rule:
    """From `lines` and `boxes` (each an assumption and an end), a rule gives `conclusion`."""

    def __init__(
        self,
        name: str,
        aliases: str,
        conclusion: str,
        lines: str = "",
        boxes: tuple[str, ...] = (),
        *,
        eliminates: bool = False,
        either_order: bool = False,
    ) -> None:
        self.name = name
        self.aliases = aliases.split()
        self.conclusion = _SCHEMAS.parse(conclusion)
        self.lines = _SCHEMAS.parse_list(lines)
        self.boxes = [(first, last) for first, last in map(_SCHEMAS.parse_list, boxes)]
        self.eliminates = eliminates  # then lines[0] is the major premise
        self.either_order = either_order
        self.citation_lengths = [1] * len(self.lines) + [2] * len(self.boxes)

    def usage(self) -> str:
        """How it is cited, as in `OR_E a, b-c, d-e`."""
        letters = iter("abcde")
        cites = ["-".join(next(letters) for _ in range(n)) for n in self.citation_lengths]
        return f"{self.name} {', '.join(cites)}".strip()

    def statement(self) -> str:
        needs = [*map(str, self.lines), *(f"a box from {a} to {b}" for a, b in self.boxes)]
        return f"{self.name} gives {self.conclusion} from {' and '.join(needs) or 'nothing'}"


# These two give any formula. What restrains them is in the checker.
PREMISE = Rule("premise", "prem", "A")
ASSUME = Rule("assume", "ass hyp assumption", "A")

INFERENCES = (
    Rule("reit", "reiterate copy", "A", "A"),
    Rule("AND_I", "&I ∧I andI", "AND(A, B)", "A, B"),
    Rule("AND_E1", "&E1 ∧E1 andE1", "A", "AND(A, B)", eliminates=True),
    Rule("AND_E2", "&E2 ∧E2 andE2", "B", "AND(A, B)", eliminates=True),
    Rule("OR_I1", "|I1 ∨I1 orI1", "OR(A, B)", "A"),
    Rule("OR_I2", "|I2 ∨I2 orI2", "OR(A, B)", "B"),
    Rule("OR_E", "|E ∨E orE", "C", "OR(A, B)", ("A, C", "B, C"), eliminates=True),
    Rule("IMPL_I", "->I →I implI", "IMPL(A, B)", boxes=("A, B",)),
    Rule(
        "IMPL_E",
        "->E →E implE MP ModusPonens",
        "B",
        "IMPL(A, B), A",
        eliminates=True,
        either_order=True,
    ),
    Rule("NOT_I", "~I ¬I notI", "NOT(A)", boxes=("A, BOT",)),
    Rule("NOT_E", "~E ¬E notE", "BOT", "NOT(A), A", eliminates=True, either_order=True),
    Rule("BOT_E", "⊥E EFQ explosion exFalso", "A", "BOT", eliminates=True),
    Rule("DNE", "DN doubleNeg", "A", "NOT(NOT(A))", eliminates=True),
    Rule("LEM", "EM excludedMiddle", "OR(A, NOT(A))"),
)

RULES = {rule.name: rule for rule in (PREMISE, ASSUME, *INFERENCES)}
_SPELLINGS = {name.lower(): rule for rule in RULES.values() for name in (rule.name, *rule.aliases)}


def find_rule(spelling: str) -> Rule | None:
    return _SPELLINGS.get(spelling.lower())
