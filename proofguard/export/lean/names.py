"""The input's words as Lean names.

A symbol's name starts with a small letter or is in «», and every name that a proof mentions starts
with a capital. So no symbol can hide one of ours or of Lean's, or be read as anything else.
"""

from __future__ import annotations

import os
import re
from itertools import count

_KEYWORDS = """
    abbrev add_decl_doc assert_not_exists assert_not_imported at attribute axiom bif
    binder_predicate break builtin_cbv_simproc builtin_cbv_simproc_decl builtin_dsimproc
    builtin_dsimproc_decl builtin_grind_propagator builtin_initialize builtin_simproc
    builtin_simproc_decl by by_elab calc catch cbv_eval cbv_simproc cbv_simproc_decl class
    coinductive coinductive_fixpoint continue dbg_trace declare_bitwise_int_theorems
    declare_bitwise_uint_theorems declare_int_theorems declare_simp_like_tactic declare_syntax_cat
    declare_uint_theorems decreasing_by def deprecated_module deprecated_syntax deriving do
    docs_to_verso dsimproc dsimproc_decl elab elab_rules else end eval_prec eval_prio example exists
    export extends finally for forall from fun generalizing grind_annotated grind_pattern
    grind_propagator have haveI hiding idbg if import in include include_str inductive
    inductive_fixpoint inferInstanceAs infix infixl infixr init_grind_norm init_quot initialize
    instance leading_parser let letI let_delayed let_expr let_fun let_tmp local logNamedError
    logNamedErrorAt logNamedWarning logNamedWarningAt macro macro_rules match match_expr matches
    max_prec meta mod_cast mut mutual namespace nat_lit no_index nofun nomatch noncomputable nonrec
    norm_cast_add_elim notation omit opaque open partial partial_fixpoint postfix prefix private
    protected public recommended_spelling register_error_explanation register_sym_dsimp
    register_sym_simp register_tactic_tag renaming repeat return run_cmd run_elab run_meta scoped
    seal section set_library_suggestions set_option show show_term show_term_elab simproc
    simproc_decl sorry structure suffices syntax tactic_alt tactic_extension tactic_name tactic_tag
    termination_by then theorem throwNamedError throwNamedErrorAt trailing_parser try unif_hint
    universe unless unlock_limits unsafe unseal until using variable where while with
    with_weak_namespace without_expected_type
"""
_RESERVED = frozenset(_KEYWORDS.split())
# A variable starts with a capital, so it must avoid all that a formula can mention.
_NO_VARIABLES = frozenset(
    "Classical False Int NonemptyType Prop Rat Sort StateRefT Tptp True Type".split()  # noqa: SIM905
)
NAMESPACE = "Proof"  # until the file has a name


def escaped(text: str) -> str:
    """In printable ASCII, so it can end neither a «name» nor a comment's line."""
    return re.sub(r"[^ -~]", lambda match: f"\\u{{{ord(match[0]):x}}}", text)


def free_variable(name: str, taken: list[str]) -> str:
    while name in taken or name in _NO_VARIABLES:
        name += "'"
    return name


def named_after(text: str, path: str) -> str:
    """A file's text, in the namespace that its path gives it."""
    stem = os.path.basename(path)
    stem = stem[: -len(".lean")] if stem.endswith(".lean") else stem
    is_plain = re.fullmatch(r"[A-Za-z]\w*", stem, re.ASCII) and stem not in _RESERVED
    if not is_plain or stem in ("Prop", "Sort", "StateRefT", "Type"):
        stem = f"«{escaped(stem)}»" if stem.strip("-_") not in ("", "root") else NAMESPACE
    commands = rf"(?m)^(namespace|end|export) {NAMESPACE}\b"
    return re.sub(commands, lambda match: f"{match[1]} {stem}", text)


class Names:
    def __init__(self) -> None:
        self.given: dict[object, str] = {}
        self._taken: set[str] = set()

    def of(self, key: object, word: str) -> str:
        """Things that are spelt alike, such as f/1 and f/2, become f and f'2."""
        if key not in self.given:
            name, numbers = word, count(2)
            while name in self._taken:
                name = f"{word}'{next(numbers)}"
            self._taken.add(name)
            is_plain = re.fullmatch(r"[a-z][\w']*", name, re.ASCII) and name not in _RESERVED
            self.given[key] = name if is_plain else f"«{escaped(name)}»"
        return self.given[key]
