"""Worlds as JSON. Reading is strict: a misspelt key that was ignored would admit wrong proofs."""

from __future__ import annotations

import os
import re

from proofguard.fitch.errors import Malformed, Unreadable, quoted
from proofguard.fitch.formula import Formula, Formulas, match
from proofguard.fitch.rules import RULES
from proofguard.fitch.world import Condition, World, at_top, never, standard_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from proofguard.fitch.lines import Line
    from proofguard.fitch.rules import Rule
    from proofguard.fitch.world import Test

FORMAT = 1
BUILT_IN = ("standard", "demo")
MAX_CHARACTERS = 1_000_000
MAX_NESTING = 50  # of the JSON and of a shape: both are followed by recursion

_UNREADABLE = "the world cannot be read"


def load_world(source: str | os.PathLike[str]) -> World:
    """The world "standard" or "demo", or the one in a file. Raises ValueError for a bad one."""
    if source == "standard":
        return World(name="standard")
    if source == "demo":
        import pkgutil

        return parse_world((pkgutil.get_data(__package__, "demo.json") or b"").decode(), "demo")

    from proofguard.reading.files import read_text
    from proover import InputError

    path = os.fspath(source)
    try:
        text = read_text(path)
    except InputError as error:
        raise Unreadable(_UNREADABLE, f"{error} (a world is standard, demo or a file)") from None
    return parse_world(text, path)


def parse_world(text: str, label: str) -> World:
    try:
        fields = _Fields(_parse_json(text))
        if fields.number("format") != FORMAT:
            raise ValueError(f'this version of ProofGuard reads only "format": {FORMAT}')
        name = fields.optional_text("name") or label
        fields.optional_text("description")
        entries = fields.take("conditions")
        fields.finish()
        if not isinstance(entries, list):
            raise ValueError('"conditions" must be a list')
        return World([_condition(entry, place) for place, entry in enumerate(entries, 1)], name)
    except ValueError as error:
        raise Unreadable(_UNREADABLE, f"{label}: {error}") from None


def _parse_json(text: str) -> object:
    import json

    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"it has over {MAX_CHARACTERS:,} characters")
    depth = 0
    for token in re.findall(r'(?s)"[^"\\]*(?:\\.[^"\\]*)*"?|[][{}]', text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_NESTING:
            raise ValueError(f"it is nested over {MAX_NESTING} deep")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_small_integer)
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}, column {error.colno}: {error.msg}") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key {quoted(key)} is given twice")
        fields[key] = value
    return fields


def _small_integer(digits: str) -> int:
    if len(digits) > 18:
        raise ValueError(f"the number {quoted(digits)} is too large")
    return int(digits)


class _Fields:
    """A JSON object whose keys are taken one by one, so that those left over can be refused."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise ValueError("expected an object in braces")
        self._left: dict[str, object] = value

    def __contains__(self, key: str) -> bool:
        return key in self._left

    def take(self, key: str) -> object:
        if key not in self._left:
            raise ValueError(f'"{key}" is missing')
        return self._left.pop(key)

    def text(self, key: str) -> str:
        value = self.take(key)
        if not isinstance(value, str):
            raise ValueError(f'"{key}" must be a string')
        return value

    def optional_text(self, key: str) -> str | None:
        return self.text(key) if key in self else None

    def texts(self, key: str) -> list[str]:
        value = self.take(key)
        values = value if isinstance(value, list) else [value]
        texts = [item for item in values if isinstance(item, str)]
        if not texts or len(texts) < len(values):
            raise ValueError(f'"{key}" must be a string or a list of one or more strings')
        return texts

    def number(self, key: str) -> int:
        value = self.take(key)
        if type(value) is not int or value < 0:
            raise ValueError(f'"{key}" must be a whole number, 0 or more')
        return value

    def choice(self, key: str, choices: Iterable[str]) -> str:
        value = self.text(key)
        if value not in choices:
            raise ValueError(f'"{key}" is {quoted(value)}, expected one of {", ".join(choices)}')
        return value

    def finish(self) -> None:
        for key in self._left:
            raise ValueError(f"the key {quoted(key)} has no meaning here")


def _condition(entry: object, place: int) -> Condition:
    try:
        fields = _Fields(entry)
        id = fields.text("id")
        name, message = fields.optional_text("name"), fields.optional_text("message")
        kind = fields.choice("kind", ["disable", *_KINDS])
        if kind == "disable":
            condition = Condition.disable(id, fields.texts("rules"), name=name, message=message)
        else:
            rules = standard_names(fields.texts("rules")) if "rules" in fields else None
            test, rules, demand = _KINDS[kind](fields, rules)
            condition = Condition(id, test, rules, name=name, message=message or demand)
        fields.finish()
        return condition
    except ValueError as error:
        raise ValueError(f"condition {place}: {error}") from None


# Each kind gives its test, the rules that it applies to, and its demand in words.
if TYPE_CHECKING:
    Rules = tuple[str, ...] | None
    Built = tuple[Test, Rules, str]


def _subject(rules: Rules) -> str:
    return " or ".join(rules) if rules else "a line"


def _applicable(rules: Rules, fits: Callable[[Rule], object], what: str) -> tuple[str, ...]:
    """The given rules, which must all fit, or else every rule that fits."""
    fitting = tuple(name for name, rule in RULES.items() if fits(rule))
    for name in rules or ():
        if name not in fitting:
            raise ValueError(f'"{what}" applies to {", ".join(fitting)}, not to {name}')
    return rules or fitting


def _citation_order(fields: _Fields, rules: Rules) -> Built:
    order = fields.choice("order", ("major_first", "minor_first", "ascending", "descending"))
    if order.endswith("_first"):
        place = 0 if order == "major_first" else 1
        rules = _applicable(rules, lambda rule: rule.either_order, order)
        demand = f"{_subject(rules)} must cite its {order[:5]} premise first"
        return (lambda line: line.cited[place] is line.major), rules, demand

    def in_order(line: Line) -> bool:
        numbers = [cited.number for cited in line.cited] + [box[0].number for box in line.boxes]
        return numbers == sorted(numbers, reverse=order == "descending")

    demand = f"{_subject(rules)} must cite in {order} order"
    return in_order, _applicable(rules, lambda rule: len(rule.citation_lengths) > 1, order), demand


def _max_depth(fields: _Fields, rules: Rules) -> Built:
    limit = fields.number("limit")
    demand = f"{_subject(rules)} must stand "
    demand += f"at a box depth of at most {limit}" if limit else "outside all boxes"
    return (lambda line: line.depth <= limit) if limit else at_top, rules, demand


def _max_citations(fields: _Fields, rules: Rules) -> Built:
    limit = fields.number("limit")
    citing = _applicable(rules, lambda rule: rule.lines, "max_citations")

    def within_limit(line: Line) -> bool:
        return all(line.proof.times_cited(cited, *citing) <= limit for cited in line.cited)

    demand = f"a line may be cited at most {_times(limit)}"
    demand += f" by {_subject(rules)}" if rules else ""
    return (within_limit if limit else never), citing, demand


def _max_uses(fields: _Fields, rules: Rules) -> Built:
    limit = fields.number("limit")
    counted = standard_names(rules)

    def within_limit(line: Line) -> bool:
        return line.proof.times_used(*counted) <= limit

    demand = f"{_subject(rules) if rules else 'rules'} may be used at most {_times(limit)}"
    return (within_limit if limit else never), rules, demand


def _times(count: int) -> str:
    return "once" if count == 1 else f"{count} times"


# What a shape can be asked of: which rules have it, its lines, and its name in a message.
_PLACES: dict[str, tuple[Callable[[Rule], object], Callable[[Line], Iterable[Line]], str]] = {
    "conclusion": (lambda rule: True, lambda line: (line,), "the formula"),
    "cited": (lambda rule: rule.lines, lambda line: line.cited, "each cited formula"),
    "major": (
        lambda rule: rule.eliminates,
        lambda line: [cited for cited in line.cited if cited is line.major],
        "the major premise",
    ),
    "minor": (
        lambda rule: rule.either_order,
        lambda line: [cited for cited in line.cited if cited is not line.major],
        "the minor premise",
    ),
}


def _shape(fields: _Fields, rules: Rules) -> Built:
    place = fields.choice("of", _PLACES) if "of" in fields else "conclusion"
    fits, lines_of, noun = _PLACES[place]
    allowed = [*map(_Shape, fields.texts("is"))] if "is" in fields else []
    banned = [*map(_Shape, fields.texts("is_not"))] if "is_not" in fields else []
    nesting = fields.number("max_nesting") if "max_nesting" in fields else None
    demands = [f"have the shape {' or '.join(map(str, allowed))}"] if allowed else []
    demands += [f"not have the shape {' or '.join(map(str, banned))}"] if banned else []
    demands += [f"be nested at most {nesting} deep"] if nesting is not None else []
    if not demands:
        raise ValueError('a shape needs "is", "is_not" or "max_nesting"')

    def is_allowed(formula: Formula) -> bool:
        return (
            (nesting is None or formula.nesting <= nesting)
            and (not allowed or any(shape.fits(formula) for shape in allowed))
            and not any(shape.fits(formula) for shape in banned)
        )

    def test(line: Line) -> bool:
        return all(is_allowed(source.formula) for source in lines_of(line))

    demand = f"{noun} of {_subject(rules)} must {' and '.join(demands)}"
    return test, _applicable(rules, fits, place), demand


class _Shape:
    """A formula whose atoms are variables. Each `_` is anything, and each `ATOM` is any atom."""

    def __init__(self, text: str) -> None:
        formulas = Formulas()
        try:
            self._written = formulas.parse(text)
        except Malformed as error:
            raise ValueError(f"in the shape {quoted(text)}, {error}") from None
        if self._written.nesting > MAX_NESTING:
            raise ValueError(f"a shape is nested over {MAX_NESTING} deep")
        self._atoms: list[Formula] = []
        self._pattern = self._with_wildcards_apart(self._written)

    def _with_wildcards_apart(self, written: Formula) -> Formula:
        if written.parts:
            parts = tuple(map(self._with_wildcards_apart, written.parts))
            return Formula(written.connective, parts)
        if written.name != "_" and written.name.upper() != "ATOM":
            return written
        variable = Formula("ATOM", name=written.name)  # not interned, so it equals no other
        if written.name != "_":
            self._atoms.append(variable)
        return variable

    def __str__(self) -> str:
        return self._written.brief()

    def fits(self, formula: Formula) -> bool:
        bound: dict[Formula, Formula] = {}
        return match(self._pattern, formula, bound) and all(bound[a].name for a in self._atoms)


_KINDS: dict[str, Callable[[_Fields, Rules], Built]] = {
    "citation_order": _citation_order,
    "max_depth": _max_depth,
    "max_citations": _max_citations,
    "max_uses": _max_uses,
    "shape": _shape,
}
