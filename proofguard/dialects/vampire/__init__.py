"""Vampire. Each rereading has a module, which is imported only if the proof needs it."""

from __future__ import annotations

import re

from proofguard.dialects import CLAUSIFYING, DEDUCTIVE, INTRODUCED, OTHER
from proover import is_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof

RULES = {
    DEDUCTIVE: """
        extensionality_resolution forward_subsumption_resolution backward_subsumption_resolution
        forward_demodulation backward_demodulation duplicate_literal_removal reorient_equations
        trivial_inequality_removal flattening rectify ennf_transformation nnf_transformation
        true_and_false_elimination sat_conversion avatar_component_clause avatar_split_clause
        avatar_contradiction_clause avatar_sat_refutation evaluation theory_normalization
        cancellation interpreted_simplification gaussian_variable_elimination
        arithmetic_subterm_generalization constrained_resolution constrained_superposition
        alasca_normalization alasca_fourier_motzkin alasca_superposition alasca_coherence
        alasca_integer_fourier_motzkin alasca_term_factoring alasca_literal_factoring
        alasca_eq_factoring alasca_variable_elimination alasca_viras_quantifier_elimination
        alasca_fwd_demodulation alasca_bwd_demodulation alasca_floor_bounds alasca_abstraction
        alasca_floor_elimination""",
    CLAUSIFYING: "cnf_transformation",
    OTHER: """
        rat skolemisation definition_folding definition_unfolding pure_predicate_removal
        unused_predicate_definition_removal consistent_polarity_flipping forward_literal_rewriting
        equality_proxy_replacement equality_proxy_axiom fool_elimination""",
}
_ROUNDINGS = ("floor", "ceiling", "truncate")
# Its rule names are phrases, as in tha_non-reflexivity and structural_induction_formula_(one).
_PHRASE = (
    r"""%.*|'[^'\n]*'|"[^"\n]*"|(inference\(\s*|\[)"""
    r"([a-z]\w*(?:(?:-[a-z]\w*)+|(?<=_)\([a-z][a-z_,]*\)))(?=\s*[,\]])"
)


def repair(text: str, name: str, notes: list[str]) -> str:
    kept = re.sub(_PHRASE, lambda found: f"{found[1]}'{found[2]}'" if found[1] else found[0], text)
    if kept != text:
        notes.append(f"{name}: rule names with - or brackets were read as if they were quoted")
    return kept


def is_skolem(name: str) -> bool:
    return name.startswith("sK") and name[2:3].isdigit()


def reread_parsed(proof: Proof) -> None:
    if any(rule.startswith("answer_literal") for rule in proof.rules):
        _define_answer_literal(proof)
    if not proof.problem.signature:
        return
    if not proof.rules.isdisjoint(("fool_elimination", "cnf_transformation")):
        from proofguard.dialects.vampire.brackets import restore_brackets

        restore_brackets(proof)
    words = set().union(*[line.statement.tokens for line in proof.lines])
    if any(map(is_number, words)):
        from proofguard.dialects.vampire.numerals import reread_products

        reread_products(proof)
    if not words.isdisjoint(_ROUNDINGS):
        from proofguard.dialects.vampire.roundings import reread_roundings

        reread_roundings(proof, words.intersection(_ROUNDINGS))


def _define_answer_literal(proof: Proof) -> None:
    """It adds ans0(X) to a question, and in the end says that ans0 holds of everything."""
    proof.relabel(
        {
            place: ("introduced", ("definition",))
            for place, step in enumerate(proof.steps)
            if step.source.origin == INTRODUCED
            and ("answer_literal_resolver",) in step.source.notes
        }
    )


def reread(proof: Proof) -> None:
    if any("polarity_flipping" in rule for rule in proof.rules):
        from proofguard.dialects.vampire.polarity import reread_inverted

        reread_inverted(proof)


def after_definitions(proof: Proof) -> None:
    if any(rule.startswith("theory") for rule in proof.rules):
        from proofguard.dialects.vampire.avatar import define_unprinted_names

        define_unprinted_names(proof)
