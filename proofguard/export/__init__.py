"""Writes a checked refutation out again, for somebody else's checker. None of it is trusted."""

from __future__ import annotations

from proofguard.export.certificate import certificate
from proofguard.export.lean import lean_file
from proofguard.export.lines import NotWrittenError, elaborate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.checking.check import Checked

_WRITERS = {"certificate": ("certificate", certificate), "lean": ("Lean file", lean_file)}


def write_out(
    checked: Checked, kinds: Iterable[str], problem_path: str, notes: list[str]
) -> dict[str, str]:
    """The text of each kind that can be written; `notes` is told why another cannot.

    The proof must have been checked with `keep_evidence`.
    """
    if not checked.refutation:
        return {}
    derivation = elaborate(checked.proof, checked.refutation, problem_path)
    texts = {}
    for kind in filter(_WRITERS.__contains__, kinds):
        title, write = _WRITERS[kind]
        try:
            texts[kind] = write(derivation)
        except NotWrittenError as error:
            notes.append(f"no {title} can be made: {error}")
    return texts
