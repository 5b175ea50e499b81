"""The file for a refutation: its statement, a lemma for each step, and the lemmas joined."""

from __future__ import annotations

from proofguard.export.choices import Skolemization
from proofguard.export.lean.context import CircularError, Context
from proofguard.export.lean.joining import Joining
from proofguard.export.lean.statement import Claim, file_text
from proofguard.export.lean.steps import Steps
from proofguard.export.lean.syntax import APART, NarrowerError, Syntax
from proofguard.export.lines import AXIOM, SKOLEMIZE, NotWrittenError, blamed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.export.lines import Derivation


def lean_file(derivation: Derivation) -> str:
    level = APART
    while True:
        try:
            return _file(derivation, level)
        except NarrowerError as error:
            level = error.level
        except CircularError:
            raise NotWrittenError("it has Skolem terms that are arguments of each other") from None


def _file(derivation: Derivation, level: str) -> str:
    facts = dict.fromkeys([line.fact for line in derivation.having(SKOLEMIZE)])
    skolemizations = {fact: Skolemization(fact, derivation.signature) for fact in facts}
    choices = {c.symbol: c.type for each in skolemizations.values() for c in each.choices.values()}
    syntax = Syntax(derivation.signature, level, choices)
    syntax.types.update(choices)
    used = {line.fact.evidence for line in derivation.having(AXIOM)}
    with blamed(None):
        axioms = [each for each in derivation.problem.formulas if each in used]
        claim = Claim(syntax, derivation.problem, axioms)
    steps = Steps(derivation, claim, skolemizations)
    claim.finish()
    statement, context = claim.text(), Context(claim, steps.introduced)
    joining = Joining(steps, context)
    last, names = joining.last_name(), iter([*claim.names, "Denial"])
    start = f"fun {' '.join(claim.variables())} =>\n  " if claim.variables() else ""
    start += "Rule.raa fun Denial =>\n  " if derivation.problem.conjectures else ""
    # As an argument, each hypothesis would be elaborated against a type that holds all of C.
    proof = f"{start}have Given := {joining.given.packed(names)};\n  {last} {context.values} Given"
    about = f"Statement says what the problem {derivation.problem_path} claims."
    lemmas = "".join([*steps.theorems.texts, *context.texts])
    return file_text(about, claim, statement, lemmas, proof)
