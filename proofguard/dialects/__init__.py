"""What provers print where TPTP has something else. Nothing else in the package names a prover.

Each module here is one prover's dialect, and is found by being here. It defines any of these:

    RULES                                its rule names, as {kind: "name name ..."}
    HINTS                                what the search may expect of them; see `hinted`
    repair(text, name, notes) -> str     for a proof that does not parse; keeps the lines
    repair_model(text, name, notes)      likewise, for a model
    refusal(text) -> str                 for a file with no steps: "is X's own output, ...", or ""
    unchecked(text, steps) -> str        likewise, for steps that reach no $false in the usual way
    reread_parsed(proof)                 before the steps have sorts and the graph is checked
    reread(proof)                        after both
    is_skolem(name) -> bool              whether it gives its Skolem symbols such names
    after_definitions(proof)             once the stated definitions are accepted
    goal_rules(last_rule) -> dict        its tableau's rules, each with whether we know its meaning
    lists_instances(text) -> bool        whether steps with no $false are its list of instances
    respelt_instances(steps, problem)    those instances, in the problem's symbols
    is_model(text) -> bool               whether a text with no SZS markers is its model
    reread_model(statements, problem)    a model's statements, as they are meant
    flipped(text) -> list[str]           the predicates that its saturation prints negated

A dialect is offered other provers' output too, so each function first looks for its own sign. It
never rereads a problem, and accepts nothing: the kernel checks the steps as they are reread.
Modules whose names start with _ are shared by the dialects; `_view` says what `proof` is.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence
    from types import ModuleType
    from typing import Any

# Where a step comes from.
LEAF, INTRODUCED, DERIVED, DECLARATION = "leaf", "introduced", "derived", "declaration"

# The kinds of rule. None makes a step pass; they say what to try, and what may be called a flaw.
DEDUCTIVE = "deductive"  # claims a consequence even with no status
NEGATING = "negating"  # negates the conjecture
CLAUSIFYING = "clausifying"  # may hide a Skolemization or a definition, whatever its status
INCOMPLETE = "incomplete"  # may rest on steps that it does not cite, whatever its status
BRANCH = "branch"  # assumes one case of a split, or negates a refuted case
CASE = "case"  # assumes one case of a split, unless it claims a consequence
SUBGOAL = "subgoal"  # states a part of the conjecture, which is then negated and refuted
DENIAL = "denial"  # assumes the negation of such a part
OTHER = "other"  # is known, and claims what its status says

# In `reread_parsed`, wraps a fraction that is a $rat or a $real, whichever its place demands.
ANY_NUMBER = "any number?"

_USUAL = ("eprover", "vampire")  # most proofs are theirs, and then no other dialect is loaded
_USUAL_IN_THF = ("eprover", "eprover_higher", "vampire", "vampire_higher")


def _by_name(rules: Mapping[str, str]) -> dict[str, str]:
    return {name.lower(): kind for kind, names in rules.items() for name in names.split()}


_COMMON_RULES = _by_name(
    {
        NEGATING: "negated_conjecture assume_negation negate_conjecture",
        DEDUCTIVE: """resolution resolve binary_resolution hyperresolution hyperresolve ur-resolve
            factoring factor unit_resulting_resolution equality_resolution equality_factoring
            subsumption_resolution superposition paramodulation paramodulate demodulation rewrite
            subst instantiate instantiation modus_ponens consequence""",
        CLAUSIFYING: "clausify clausification",
        OTHER: "skolemize definition tautology theory",
    }
)
_rules_of: dict[str, dict[str, str]] = {}
_found: list[str] = []


def _spelling(rule: str) -> str:
    return rule.strip("'").lower().replace(" ", "_")


def common_kind(rule: str) -> str:
    """The kind of a rule that is no one prover's, or ""."""
    return _COMMON_RULES.get(_spelling(rule), "")


def kind_of(rule: str) -> str:
    """Or "" for a rule that no dialect knows."""
    usual = common_kind(rule) or _kind_among(_USUAL, rule) or _kind_among(_USUAL_IN_THF, rule)
    return usual or _kind_among(_names(), rule)


def _kind_among(names: Iterable[str], rule: str) -> str:
    word = _spelling(rule)
    for name in names:
        if name not in _rules_of:
            _rules_of[name] = _by_name(getattr(_module(name), "RULES", {}))
        if word in _rules_of[name]:
            return _rules_of[name][word]
    return ""


def hinted(hint: str) -> tuple[str, ...]:
    """The rules that the search may expect to be "rewriting", "factoring" or "calculating"."""
    return tuple(" ".join(hints.get(hint, "") for hints in hooks("HINTS", _USUAL)).split())


def speakers(rules: Iterable[str], is_first_order: bool) -> Sequence[str]:
    """The dialects in which a proof with these rules may be written."""
    usual = _USUAL if is_first_order else _USUAL_IN_THF
    own = [rule for rule in rules if rule and not common_kind(rule)]
    return usual if own and all(_kind_among(usual, rule) for rule in own) else _names()


def hooks(hook: str, among: Sequence[str] | None = None) -> list[Any]:
    """What has that name, from all dialects or from some."""
    modules = map(_module, _names() if among is None else among)
    return [getattr(module, hook) for module in modules if hasattr(module, hook)]


def repaired(
    text: str, name: str, notes: list[str], hook: str = "repair", is_brief: bool = False
) -> str:
    """Each repair that changes the text adds a note. `is_brief` asks only the usual dialects."""
    for repair in hooks(hook, _USUAL_IN_THF if is_brief else None):
        text = repair(text, name, notes)
    return text


def refusal(text: str) -> str:
    """What a file with no steps is instead, to follow its name; or ""."""
    return next(filter(None, (recognise(text) for recognise in hooks("refusal"))), "")


def _module(name: str) -> ModuleType:
    __import__(f"{__name__}.{name}")
    return sys.modules[f"{__name__}.{name}"]


def _names() -> Sequence[str]:
    if not _found:
        if os.path.isdir(__path__[0]):  # pkgutil takes as long to import as a small check takes
            files = os.listdir(__path__[0])
            names = {each[: -len(".py")] if each.endswith(".py") else each for each in files}
        else:
            from pkgutil import iter_modules

            names = {each.name for each in iter_modules(__path__)}
        _found[:] = sorted(name for name in names if name.isidentifier() and name[0] != "_")
    return _found
