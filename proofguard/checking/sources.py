"""What a step's source says about how the step came about."""

from __future__ import annotations

from proover import declared, inference_of, skolem_notes, statuses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proover import Note

LEAF, INTRODUCED, DERIVED, DECLARATION = "leaf", "introduced", "derived", "declaration"

_NEGATION_RULES = ("negated_conjecture", "assume_negation", "negate_conjecture")
# These never make a step pass. With no status, they only let a countermodel count as a flaw.
_DEDUCTIVE_RULES = """
    resolution resolve binary_resolution hyperresolution hyperresolve ur-resolve factoring factor
    unit_resulting_resolution extensionality_resolution equality_resolution equality_factoring
    subsumption_resolution forward_subsumption_resolution backward_subsumption_resolution
    superposition paramodulation paramodulate demodulation forward_demodulation rewrite subst
    backward_demodulation duplicate_literal_removal trivial_inequality_removal reorient_equations
    instantiate instantiation modus_ponens consequence spm pm rw sr csr cn er ef split_conjunct
    flattening rectify ennf_transformation nnf_transformation true_and_false_elimination
    sat_conversion avatar_component_clause avatar_contradiction_clause avatar_split_clause
    avatar_sat_refutation evaluation theory_normalization cancellation interpreted_simplification
    gaussian_variable_elimination arithmetic_subterm_generalization constrained_resolution
    constrained_superposition alasca_normalization alasca_fourier_motzkin alasca_superposition
    alasca_integer_fourier_motzkin alasca_term_factoring alasca_literal_factoring alasca_coherence
    alasca_eq_factoring alasca_variable_elimination alasca_viras_quantifier_elimination
    alasca_fwd_demodulation alasca_bwd_demodulation alasca_floor_bounds alasca_floor_elimination
    alasca_abstraction"""
_DEDUCTIVE = set(_DEDUCTIVE_RULES.split())
_KINDS_OF_THM = "thm sth eqv tac wec eth tau wtc wth cax sca tca wca"
_THEOREM_STATUSES = set(_KINDS_OF_THM.split())


class Source:
    """One source, without its parents, so that many steps can share it."""

    origin, rule = LEAF, ""
    notes: Note = ()  # of the outermost inference
    skolemized: Sequence[tuple[str, Note]] = ()  # the variables and terms that those name
    inner_notes: Note = ()  # of the nested ones
    rules: tuple[str, ...] = ()  # of all its inferences, outermost first
    claims_consequence = states_negation = has_negation = names_skolemization = False
    is_vague = False  # it may rest on something that we cannot see

    def __init__(self, source: Note, unknown_is_a_name: bool = False) -> None:
        head = source[0] if len(source) > 1 else ""
        if head == "introduced":
            self.origin, self.rule = INTRODUCED, source[1][0]
            self.notes = source[2][1:] if len(source) > 2 else ()
        elif source == ("unknown",) and not unknown_is_a_name:
            self.is_vague = True
        elif source not in ((), ("[",)) and head not in ("file", "theory", "creator"):
            self.origin = DERIVED
            self._trace(source, unknown_is_a_name)
        if self.notes:
            self.skolemized = skolem_notes(self.notes)

    def _trace(self, source: Note, unknown_is_a_name: bool) -> None:
        rules: list[str] = []
        inner: list[Note] = []
        deductive, waiting = True, [source]
        while waiting:
            note = waiting.pop()
            inference = inference_of(note)
            if inference:
                rule, notes, parents = inference
                stated = statuses(notes)
                if rules:
                    inner += [each for each in notes if each[0] != "status"]
                else:
                    self.rule, self.notes = rule, notes
                rules.append(rule)
                waiting += reversed(parents)
                deductive &= _is_deductive(rule, stated)
                self.has_negation |= rule in _NEGATION_RULES or "cth" in stated
            elif note[0] != "theory" if len(note) > 1 else note[0] == "unknown":
                self.is_vague |= len(note) > 1 or not unknown_is_a_name
        self.inner_notes = tuple(inner)
        self.rules, self.claims_consequence = tuple(rules), deductive and not self.is_vague
        self.names_skolemization = "skolem" in " ".join(rules).lower() or bool(
            declared(self.notes, "skolem")
        )
        self.states_negation = self.has_negation and len(rules) == 1


def _is_deductive(rule: str, stated: set[str]) -> bool:
    if rule == "aed":  # SPASS deletes X = t once any clause has shown two elements, uncited
        return False
    return stated <= _THEOREM_STATUSES if stated else rule.strip("'").lower() in _DEDUCTIVE


def plain_premises(source: Note) -> list[str]:
    """The names that are cited with only deductive inferences around them, so never negated."""
    names, waiting = [], [source]
    for note in waiting:
        inference = inference_of(note)
        if len(note) == 1:
            names.append(note[0])
        elif inference and _is_deductive(inference[0], statuses(inference[1])):
            waiting += () if inference[0] in _NEGATION_RULES else inference[2]
    return names


def alternatives(source: Note) -> list[Note]:
    """The sources in a list, of which one is enough; or the source itself."""
    if len(source) < 2 or source[0] != "[":
        return [source]
    return [each for inner in source[1:] for each in alternatives(inner)]


def cited_names(source: Note) -> tuple[str, ...]:
    """From left to right, with repeats."""
    names, waiting = [], [source] if source else []
    while waiting:
        note = waiting.pop()
        if len(note) == 1 and note[0] != "[":
            names.append(note[0])
        elif inference_of(note):
            waiting += note[3][:0:-1]
    return tuple(names)
