"""What a step's source says about how the step came about."""

from __future__ import annotations

from proofguard.dialects import (
    CLAUSIFYING,
    DECLARATION,
    DEDUCTIVE,
    DERIVED,
    INCOMPLETE,
    INTRODUCED,
    LEAF,
    NEGATING,
    kind_of,
)
from proover import declared, inference_of, skolem_notes, statuses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from proover import Note

__all__ = [
    "DECLARATION",
    "DERIVED",
    "INTRODUCED",
    "LEAF",
    "Source",
    "alternatives",
    "plain_premises",
]

_KINDS_OF_THM = "thm sth eqv tac wec eth tau wtc wth cax sca tca wca"
_THEOREM_STATUSES = set(_KINDS_OF_THM.split())


class Source:
    """One source, without its parents, so that many steps can share it."""

    origin, rule, kind = LEAF, "", ""
    notes: Note = ()  # of the outermost inference
    skolemized: Sequence[tuple[str, Note]] = ()  # the variables and terms that those name
    inner_notes: Note = ()  # of the nested ones
    rules: tuple[str, ...] = ()  # of all its inferences, outermost first
    claims_consequence = states_negation = has_negation = names_skolemization = False
    may_add_symbols = False  # by the name of a rule, whatever its status says
    is_vague = False  # it may rest on something that we cannot see

    def __init__(
        self, source: Note, unknown_is_a_name: bool = False, kinds: Callable[[str], str] = kind_of
    ) -> None:
        head = source[0] if len(source) > 1 else ""
        if head == "introduced":
            self.origin, self.rule = INTRODUCED, source[1][0]
            self.notes = source[2][1:] if len(source) > 2 else ()
        elif source == ("unknown",) and not unknown_is_a_name:
            self.is_vague = True
        elif source not in ((), ("[",)) and head not in ("file", "theory", "creator"):
            self.origin = DERIVED
            self._trace(source, unknown_is_a_name, kinds)
        if self.notes:
            self.skolemized = skolem_notes(self.notes)

    def _trace(self, source: Note, unknown_is_a_name: bool, kinds: Callable[[str], str]) -> None:
        rules: list[str] = []
        inner: list[Note] = []
        deductive, waiting = True, [source]
        while waiting:
            note = waiting.pop()
            inference = inference_of(note)
            if inference:
                rule, notes, parents = inference
                stated, kind = statuses(notes), kinds(rule)
                if rules:
                    inner += [each for each in notes if each[0] != "status"]
                else:
                    self.rule, self.kind, self.notes = rule, kind, notes
                rules.append(rule)
                waiting += reversed(parents)
                self.may_add_symbols |= kind == CLAUSIFYING or "skolem" in rule.lower()
                deductive &= _is_deductive(kind, stated)
                self.has_negation |= kind == NEGATING or "cth" in stated
            elif note[0] != "theory" if len(note) > 1 else note[0] == "unknown":
                self.is_vague |= len(note) > 1 or not unknown_is_a_name
        self.inner_notes = tuple(inner)
        self.rules, self.claims_consequence = tuple(rules), deductive and not self.is_vague
        self.names_skolemization = "skolem" in " ".join(rules).lower() or bool(
            declared(self.notes, "skolem")
        )
        self.states_negation = self.has_negation and len(rules) == 1


def _is_deductive(kind: str, stated: set[str]) -> bool:
    return kind != INCOMPLETE and (stated <= _THEOREM_STATUSES if stated else kind == DEDUCTIVE)


def plain_premises(source: Note) -> list[str]:
    """The names that are cited with only deductive inferences around them, so never negated."""
    names, waiting = [], [source]
    for note in waiting:
        inference = inference_of(note)
        if len(note) == 1:
            names.append(note[0])
        elif inference and _is_deductive(kind_of(inference[0]), statuses(inference[1])):
            waiting += () if kind_of(inference[0]) == NEGATING else inference[2]
    return names


def alternatives(source: Note) -> list[Note]:
    """The sources in a list, of which one is enough; or the source itself."""
    if len(source) < 2 or source[0] != "[":
        return [source]
    return [each for inner in source[1:] for each in alternatives(inner)]
