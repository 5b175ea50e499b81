"""E."""

from __future__ import annotations

import re

from proofguard.dialects import DEDUCTIVE, OTHER
from proofguard.dialects._rewriting import rewrite_all
from proover import FALSE, PRED, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof

RULES = {
    DEDUCTIVE: "spm pm rw sr csr cn er ef split_conjunct",
    OTHER: """fof_nnf fof_simplification variable_rename shift_quantors distribute apply_def
        split_equiv ar condense eval_answer_literal answers fool_unroll""",
}
_ANSWER = (PRED, "$answer", 1)


def repair(text: str, name: str, notes: list[str]) -> str:
    """`p(a:$i):$o` in an untyped proof."""
    if not re.search(r"\):\$[io]\b", text) or re.search(r"(?m)^[ \t]*t[fch]f\(", text):
        return text
    notes.append(f"{name}: sorts that are attached to variables or terms were ignored")
    return re.sub(r":\$[io]\b", "   ", text)


def is_skolem(name: str) -> bool:
    return name.startswith("esk") and name[3:4].isdigit()


def reread(proof: Proof) -> None:
    if _ANSWER in proof.foreign:  # an answer literal only records a substitution
        rewrite_all(proof, lambda node: FALSE if symbol_of(node) == _ANSWER else node)
