"""A world: the standard rules, narrowed by conditions."""

from __future__ import annotations

import re

from proofguard.fitch.errors import (
    ALIEN_AXIOM_DISABLED,
    ALIEN_SIDE_CONDITION,
    Refusal,
    StillWriting,
    Unreadable,
    quoted,
)
from proofguard.fitch.rules import ASSUME, INFERENCES, RULES, find_rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from proofguard.fitch.lines import Line

    Test = Callable[[Line], object]


def never(line: Line) -> bool:
    """The test of a condition that no line meets. Certificates may ignore the rules it covers."""
    return False


def at_top(line: Line) -> bool:
    """The test that keeps a line outside all boxes, which no `assume` meets."""
    return line.depth == 0


class Condition:
    """A line with one of `rules` (by default, any line) is allowed if `test(line)` is true."""

    def __init__(
        self,
        id: str,
        test: Test,
        rules: str | Iterable[str] | None = None,
        *,
        name: str | None = None,
        message: str | None = None,
    ) -> None:
        if not re.fullmatch(r"[A-Za-z0-9_.-]{1,64}", id):
            raise ValueError(f"the id {quoted(id)} is not 1 to 64 letters, digits, '_', '.' or '-'")
        if not callable(test):
            raise TypeError(f"the test of condition {id} is not a function")
        self.id = id
        self.test = test
        self.rules = standard_names(rules)
        self.name = name
        self.message = message or "the line does not meet the condition"
        self.category = ALIEN_SIDE_CONDITION

    @classmethod
    def disable(
        cls,
        id: str,
        rules: str | Iterable[str],
        *,
        name: str | None = None,
        message: str | None = None,
    ) -> Condition:
        """The condition that these rules are not used at all."""
        names = standard_names(rules)
        message = message or f"{' and '.join(names)} may not be used in this world"
        condition = cls(id, never, names, name=name, message=message)
        condition.category = ALIEN_AXIOM_DISABLED
        return condition


class World:
    """Conditions, in the order of checking. A bare function in place n gets the id `Cn`."""

    def __init__(self, conditions: Iterable[Condition | Test] = (), name: str = "custom") -> None:
        self.name = name
        self.conditions = tuple(
            given
            if isinstance(given, Condition)
            else Condition(f"C{place}", given, name=getattr(given, "__name__", None))
            for place, given in enumerate(conditions, 1)
        )
        ids = set()
        for condition in self.conditions:
            if condition.id in ids:
                raise ValueError(f"two conditions have the id {condition.id}")
            ids.add(condition.id)
        self._by_rule = {rule: [c for c in self.conditions if rule in c.rules] for rule in RULES}
        off = {rule for c in self.conditions if c.test is never for rule in c.rules}
        if any(c.test is at_top for c in self._by_rule[ASSUME.name]):
            off.add(ASSUME.name)
        # Leaving out a rule that some proof can use would certify a provable task as unprovable.
        self.inferences = tuple(
            rule
            for rule in INFERENCES
            if rule.name not in off and not (rule.boxes and ASSUME.name in off)
        )

    def __repr__(self) -> str:
        return f"<World {self.name}>"

    def refusal(self, line: Line) -> Refusal | None:
        """The first condition that a line fails, once its standard rule has accepted it."""
        for condition in self._by_rule[line.rule]:
            try:
                allowed = bool(condition.test(line))
            except StillWriting:  # it is asked again when the search has a whole proof
                continue
            except Exception as error:  # the world's fault, not the proof's
                detail = f"condition {condition.id} raised {error!r} on line {line.number}"
                raise Unreadable("the world is faulty", detail) from error
            if not allowed:
                explanation = condition.message + (f" ({condition.name})" if condition.name else "")
                return Refusal(condition.category, condition.id, explanation, line.number)
        return None


def standard_names(rules: str | Iterable[str] | None) -> tuple[str, ...]:
    if rules is None:
        return tuple(RULES)
    names = {}
    for spelling in [rules] if isinstance(rules, str) else rules:
        rule = find_rule(spelling)
        if rule is None:
            raise ValueError(f"{quoted(spelling)} is not a rule; the rules are {', '.join(RULES)}")
        names[rule.name] = rule
    if not names:
        raise ValueError("the list of rules is empty")
    return tuple(names)
