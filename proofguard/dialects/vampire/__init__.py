"""Vampire. Each rereading has a module, which is imported only if the proof needs it."""

from __future__ import annotations

import re

from proofguard.dialects import CLAUSIFYING, DEDUCTIVE, OTHER
from proofguard.dialects._quoting import is_in_code, replace_in_code
from proover import PRED, TRUE, is_number, prefix, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof

# Those of first-order proofs, as Kernel/Inference.cpp spells them.
RULES = {
    DEDUCTIVE: """
        rectify closure flattening ennf_transformation nnf_transformation reorient_equations
        true_and_false_elimination literal_reordering duplicate_literal_removal condensation
        trivial_inequality_removal extensionality_resolution subsumption_equality_resolution
        forward_subsumption_resolution backward_subsumption_resolution inner_rewriting
        forward_demodulation backward_demodulation forward_literal_rewriting
        forward_subsumption_demodulation backward_subsumption_demodulation
        constrained_resolution constrained_factoring constrained_superposition
        sat_conversion avatar_component_clause avatar_split_clause avatar_contradiction_clause
        avatar_sat_refutation evaluation theory_normalization cancellation
        interpreted_simplification gaussian_variable_elimination arithmetic_subterm_generalization
        alasca_normalization alasca_abstraction alasca_fourier_motzkin alasca_superposition
        alasca_integer_fourier_motzkin alasca_term_factoring alasca_equality_factoring
        alasca_inequality_literal_factoring alasca_coherence alasca_coherence_normalization
        alasca_variable_elimination alasca_viras_quantifier_elimination alasca_floor_bounds
        alasca_floor_elimination alasca_forward_demodulation lascsa_backward_demodulation""",
    CLAUSIFYING: "cnf_transformation",
    OTHER: """
        rat skolemisation definition_folding definition_unfolding pure_predicate_removal
        unused_predicate_definition_removal predicate_definition_unfolding predicate_elimination
        predicate_definition_merging consistent_polarity_flipping equality_proxy_replacement
        equality_proxy_axiom inequality_splitting general_splitting global_subsumption formulify
        distinct_equality_removal function_definition_rewriting function_definition_demodulation
        answer_literal_injection answer_literal_removal answer_literal_with_input_var_skolemisation
        fool_elimination fool_paramodulation boolean_term_encoding cases_simplifying
        theory_flattening alasca_integer_transformation avatar_smt_refutation""",
}
HINTS = {"calculating": "alasca arithmetic cancel eval gauss interpreted theory"}  # by their starts
_FAILURE = (
    r"(?m)^(?:% )?(User error: .*|Aborted by signal .*|Refutation not found.*"
    r"|(?:Time|Instruction) limit reached!)"
)
_ROUNDINGS = ("floor", "ceiling", "truncate")
# Its rule names are phrases, as in tha_non-reflexivity and structural_induction_formula_(one).
_PHRASE = (
    r"(inference\(\s*|\[)"
    r"([a-z]\w*(?:(?:-[a-z]\w*)+|(?<=_)\([a-z][a-z_,]*\)))(?=\s*[,\]])"
)


def repair(text: str, name: str, notes: list[str]) -> str:
    kept = replace_in_code(_PHRASE, lambda found: f"{found[1]}'{found[2]}'", text)
    if kept != text:
        notes.append(f"{name}: rule names with - or brackets were read as if they were quoted")
    if "initial" in kept and is_in_code(r",\s*initial\s*,", kept):  # a role of the old versions
        from proofguard.dialects.vampire.precedence import with_brackets

        text, kept = kept, with_brackets(kept)
        if kept != text:
            notes.append(f"{name}: connectives that are mixed without brackets were given some")
    return kept


def refusal(text: str) -> str:
    if "Refutation found. Thanks to" in text:
        return "has no steps in TSTP; run Vampire with --proof tptp"
    failure = re.search(_FAILURE, text)
    return f"holds no proof, but Vampire's message: {failure[1][:200].strip()}" if failure else ""


def is_skolem(name: str) -> bool:
    return name.startswith("sK") and name[2:3].isdigit()


def reread_parsed(proof: Proof) -> None:
    if not proof.problem.signature:
        return
    if any(step.statement.free and "$tType" in step.statement.tokens for step in proof.steps):
        from proofguard.dialects.vampire.type_variables import bind_types_first

        bind_types_first(proof)
    is_tff = any(step.statement.language != "thf" for step in proof.steps)
    if is_tff and not proof.rules.isdisjoint(("fool_elimination", "cnf_transformation")):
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
    from proofguard.dialects._answers import drop_answers

    for step in proof.steps:
        atom = prefix(step.formula)[1]
        if ("answer_literal_resolver",) in step.source.notes and atom.kind == PRED:
            drop_answers(proof, symbol_of(atom), TRUE, [step])


def reread(proof: Proof) -> None:
    if any(rule.startswith("answer_literal") for rule in proof.rules):
        _define_answer_literal(proof)
    if proof.problem.conjectures and any(s[1] == "$distinct" for s in proof.problem.symbols):
        from proofguard.dialects.vampire.distinct import restore_conjecture

        restore_conjecture(proof)
    if any("polarity_flipping" in rule for rule in proof.rules):
        from proofguard.dialects.vampire.polarity import reread_inverted

        reread_inverted(proof)


def after_definitions(proof: Proof) -> None:
    if any(rule.startswith("theory") for rule in proof.rules):
        from proofguard.dialects.vampire.avatar import define_unprinted_names

        define_unprinted_names(proof)
