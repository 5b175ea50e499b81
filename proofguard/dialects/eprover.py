"""E."""

from __future__ import annotations

import re

from proofguard.dialects import DEDUCTIVE, OTHER
from proofguard.dialects._quoting import is_in_code, replace_in_code
from proofguard.dialects._rewriting import rewrite_all, words_in, words_of
from proover import FALSE, PRED, make

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.dialects._view import Proof
    from proover import Statement

RULES = {
    DEDUCTIVE: "spm pm rw sr csr cn er ef split_conjunct",
    OTHER: """fof_nnf fof_simplification variable_rename shift_quantors distribute apply_def split
        split_equiv ar condense of local_rw cdclpropres pred_elim_resolve diseq_decomp evalgc
        add_answer_literal eval_answer_literal epxand_distinct fool_unroll lift_ite lift_bool_eq""",
}
HINTS = {"rewriting": "rw", "factoring": "er ef condense"}
# The log ends by quoting its last clause. A proof object has a blank before the note.
_END_OF_LOG = r"(?m)^cnf\(c_0_\d+, \w+, \(\$false\), c_0_-?\d+,\['proof'\]\)"
# Without its :$o, a variable would range over other things.
_SORT = r":\$i\b|((?<=[)'])|(?<!\w)[a-z]\w*):\$o\b"
_ANSWER, _DROPS_ANSWERS = "'$answer'", "eval_answer_literal"


def repair(text: str, name: str, notes: list[str]) -> str:
    """`p(a:$i):$o` in an untyped proof."""
    if "):$" not in text or not is_in_code(r"\):\$[io]\b", text):
        return text
    if re.search(r"(?m)^[ \t]*t[fch]f\(", text):
        return text
    kept = replace_in_code(_SORT, lambda found: f"{found[1] or ''}   ", text)
    if kept != text:
        notes.append(f"{name}: sorts that are attached to variables or terms were ignored")
    return kept


def refusal(text: str) -> str:
    if re.search(r"(?m)^[#%] Proof found!", text):
        return "has no steps in TSTP; run E with --proof-object"
    failure = re.search(r"(?m)^eprover[\w-]*: (.*)|^[#%] (Failure: .*)", text)
    return f"holds no proof, but E's message: {(failure[1] or failure[2])[:200]}" if failure else ""


def unchecked(text: str, steps: Sequence[Statement] | None) -> str:
    if re.search(_END_OF_LOG, text):
        return "is E's log of inferences, which leaves out steps; run E with --proof-object"
    return ""


def is_skolem(name: str) -> bool:
    return name.startswith("esk") and name[3:4].isdigit()


def reread_parsed(proof: Proof) -> None:
    _restore_quotes(proof)
    if _has_answers(proof) and words_of(proof.problem).isdisjoint(("$answer", _ANSWER)):
        rewrite_all(proof, lambda n: make(n.kind, _ANSWER, n.args) if n.name == "$answer" else n)


def _restore_quotes(proof: Proof) -> None:
    """It prints an escaped quote in a word as an escaped backslash."""
    escaped = [name for _, name, _ in proof.problem.symbols if name and "\\'" in name[:-1]]
    meant = {name[:-1].replace("\\'", "\\\\") + name[-1]: name for name in escaped}
    if meant and meant.keys().isdisjoint(words_of(proof.problem)):
        for word in sorted(meant.keys() & words_in(proof)):
            proof.note(f"{word} was read as {meant[word]}")
        rewrite_all(proof, lambda node: make(node.kind, meant.get(node.name, node.name), node.args))


def reread(proof: Proof) -> None:
    if _has_answers(proof):
        from proofguard.dialects._answers import drop_answers

        ends = [s for s in proof.steps if s.formula is FALSE or _DROPS_ANSWERS in s.source.rules]
        drop_answers(proof, (PRED, _ANSWER, 1), FALSE, ends)


def _has_answers(proof: Proof) -> bool:
    sources = {step.source for step in proof.steps}
    return any(rule in ("add_answer_literal", _DROPS_ANSWERS) for s in sources for rule in s.rules)
