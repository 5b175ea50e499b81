"""Writes a checked answer out again, for somebody else's checker. None of it is trusted."""

from __future__ import annotations

from proofguard.export.lines import BY_E, NotWrittenError, elaborate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.checking.check import Checked
    from proofguard.checking.proof import Proof
    from proofguard.export.lines import Derivation
    from proover import Fact, Model, Problem

_TITLES = {"certificate": "certificate", "lean": "Lean file"}


def write_out(
    checked: Checked, kinds: Iterable[str], problem_path: str, notes: list[str]
) -> dict[str, str]:
    """The text of each kind that can be written; `notes` is told why another cannot.

    The proof must have been checked with `keep_evidence`.
    """
    texts, derivation = {}, None
    for kind in filter(_TITLES.__contains__, kinds):
        try:
            if not checked.refutation:
                raise NotWrittenError("the steps do not end in a refutation")
            derivation = derivation or _with_evidence(
                checked.proof, checked.refutation, problem_path
            )
            texts[kind] = _written(kind, derivation)
        except NotWrittenError as error:
            notes.append(f"no {_TITLES[kind]} can be made: {error}")
    return texts


def _with_evidence(proof: Proof, refutation: Fact, problem_path: str) -> Derivation:
    derivation = elaborate(proof, refutation, problem_path)
    if derivation.having(BY_E):
        from proofguard.export.evidence import supply_evidence

        supply_evidence(derivation, proof)
    return derivation


def _written(kind: str, derivation: Derivation) -> str:
    from proofguard.export.certificate import certificate
    from proofguard.export.lean.refutation import lean_file

    return certificate(derivation) if kind == "certificate" else lean_file(derivation)


def write_model_out(model: Model, problem: Problem, notes: list[str]) -> dict[str, str]:
    """Likewise the Lean file, for a model that the engine has accepted."""
    from proofguard.export.lean.model import lean_file

    try:
        return {"lean": lean_file(model, problem)}
    except NotWrittenError as error:
        notes.append(f"no Lean file can be made: {error}")
        return {}
