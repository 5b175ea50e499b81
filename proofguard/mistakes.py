"""Recognises a file that is not one whole refutation, where a verdict would be a guess."""

from __future__ import annotations

import re

from proover import FALSE, InputError, Problem, Statement

_NO_PROOF = (
    r"SZS status (GaveUp|ResourceOut|Timeout|MemoryOut|Unknown|Inappropriate|\w*Error"
    r"|CounterSatisfiable|Satisfiable)\b"
)


def _is_derived(statement: Statement) -> bool:
    return statement.source[:1] == ("inference",)


def require_steps(text: str, name: str, steps: list[Statement]) -> None:
    if not steps:
        _require_success(text, name)
        advice = "; have the prover print its proof (for E: --proof-object)" * ("SZS" in text)
        raise InputError(f"{name} has no steps{advice}")


def _require_success(text: str, name: str) -> None:
    status = re.search(_NO_PROOF, text)
    if status and not re.search(r"SZS status (Theorem|Unsatisfiable|ContradictoryAxioms)", text):
        raise InputError(f"{name} holds no proof: its prover ended with the status {status[1]}")


def require_one_proof(text: str, name: str, steps: list[Statement]) -> None:
    """Refuse the output of a prover that gave up, a truncated proof, and two proofs in one."""
    refuting = [step.line for step in steps if step.formula is FALSE]
    if not refuting:
        _require_success(text, name)
        if text.rfind("SZS output start") > text.rfind("SZS output end"):
            raise InputError(
                f"{name} seems truncated: it has no $false and no `SZS output end`; "
                "get the prover's whole output"
            )
    if len(refuting) > 1 and text.count("SZS output start") > 1:
        between = text.split("\n", refuting[-1])[refuting[0] - 1 : refuting[-1] - 1]
        if any("SZS output start" in line for line in between):
            raise InputError(f"{name} holds more than one proof; put each in a file of its own")


def require_order(proof_name: str, steps: list[Statement], problem: Problem) -> None:
    if not any(map(_is_derived, steps)) and any(map(_is_derived, problem.formulas)):
        raise InputError(
            f"the arguments seem swapped: {proof_name} has no inference, and the problem has; "
            "give the problem first, then the proof"
        )
