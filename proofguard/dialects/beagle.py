"""Beagle, which marks every step `thm`."""

from __future__ import annotations

from proofguard.dialects import CASE, CLAUSIFYING, DECLARATION, OTHER
from proofguard.dialects._rewriting import rewrite_all, words_in, words_of
from proover import make

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof, Step

RULES = {
    CLAUSIFYING: "cnfTransformation",
    CASE: "splitLeft splitRight",
    OTHER: "negUnitSimplification",
}
_PRODUCT = "'#nlpp'"  # stands for a product of unknowns, at each sort of number


def reread_parsed(proof: Proof) -> None:
    _ignore_overloaded_helpers(proof)
    splits = {place: step for place, step in enumerate(proof.steps) if step.source.kind == CASE}
    if any(step.source.claims_consequence for step in splits.values()) and proof.guesses(
        "splitLeft and splitRight have the status thm, and were read as the cases of a split"
    ):
        proof.relabel(
            {
                place: (*step.statement.source[:2], ("[",), *step.statement.source[3:])
                for place, step in splits.items()
            }
        )


def _ignore_overloaded_helpers(proof: Proof) -> None:
    declarations: dict[str, list[Step]] = {}
    for line in proof.lines:
        if line.source.origin == DECLARATION:
            declarations.setdefault(line.formula.name, []).append(line)
    overloaded = [
        name for name, lines in declarations.items() if len({x.formula for x in lines}) > 1
    ]
    if not overloaded:
        return
    given, used = words_of(proof.problem), words_in(proof)
    for name in overloaded:
        if name in given or (name in used and name != _PRODUCT):
            continue
        if name in used:
            proof.note(f"{name} was read as $product")
            rewrite_all(
                proof, lambda n: make(n.kind, "$product", n.args) if n.name == _PRODUCT else n
            )
        else:
            proof.note(f"{name} is declared at several types, and no step uses it")
        for line in declarations[name]:
            proof.ignore(line)
