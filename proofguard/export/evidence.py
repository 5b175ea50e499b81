"""Finds evidence for the steps that only E has settled, since an export cannot do without it."""

from __future__ import annotations

import re
import subprocess
from time import monotonic

from proofguard.checking.check import check
from proofguard.checking.proof import Settings
from proofguard.checking.schedule import LAST_EFFORT
from proofguard.export.lines import (
    ASSUME,
    AXIOM,
    BY_E,
    CONSEQUENCE,
    DISCHARGE,
    NEGATION,
    Line,
    elaborate,
    numbered,
)
from proofguard.notation import show
from proofguard.search.methods import Search
from proover import (
    FALSE,
    Evidence,
    Flaw,
    InputError,
    OutOfTimeError,
    Problem,
    parents_first,
    parse,
    symbol_of,
    symbols,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.checking.proof import Proof
    from proofguard.export.lines import Derivation
    from proover import Node, Symbol

_SHARE = 0.7  # of the time that is left; the rest is for writing
_BRIEF_EFFORTS = 2
_MOST_SECONDS_FOR_E = 1000


def supply_evidence(derivation: Derivation, proof: Proof) -> None:
    """Makes each such line a consequence by replay, or raises NotWrittenError."""
    now = monotonic()
    finder = _Finder(derivation, proof, now + (proof.settings.deadline - now) * _SHARE)
    for line in derivation.having(BY_E):
        try:
            is_found = (
                finder.by_search(line, range(_BRIEF_EFFORTS))
                or finder.from_proof_by_e(line)
                or finder.by_search(line, range(_BRIEF_EFFORTS, LAST_EFFORT + 1))
            )
        except OutOfTimeError:
            raise line.refusal("was decided by E, and no evidence was found in time") from None
        if not is_found:
            raise line.refusal("was decided by E, and no evidence was found for it")
        line.rule = CONSEQUENCE
    derivation.lines = parents_first(derivation.lines[-1:], lambda line: line.parents)[0]


class _Finder:
    def __init__(self, derivation: Derivation, proof: Proof, deadline: float) -> None:
        self.kernel, self.eprover, self.deadline = proof.kernel, proof.settings.eprover, deadline
        self.search = Search()
        known = symbols(*[line.formula for line in derivation.lines]) | proof.problem.symbols
        names = [str(name) for _, name, _ in known]
        self.prefixes = (p + "_" for p in numbered("e") if not any(n.startswith(p) for n in names))

    def by_search(self, line: Line, efforts: Iterable[int]) -> bool:
        question = self.kernel.question([each.formula for each in line.parents], line.formula)
        return self._replays(line, Evidence()) or any(
            self._replays(line, evidence)
            for effort in efforts
            for evidence in self.search.evidence(question, effort, self.deadline)
        )

    def _replays(self, line: Line, evidence: Evidence) -> bool:
        premises = [each.formula for each in line.parents]
        try:
            line.fact = self.kernel.consequence(premises, line.formula, evidence)
        except Flaw:
            return False
        return True

    def from_proof_by_e(self, line: Line) -> bool:
        """Checks E's own proof of an untyped step, with no help from E, and puts it in."""
        if self.kernel.question((), FALSE).signature:
            return False
        formulas = [*[each.formula for each in line.parents], line.formula]
        stated = zip(parse(_problem_text(["$true"] * len(formulas)), "step"), formulas)
        problem = Problem([each._replace(formula=formula) for each, formula in stated])
        try:
            steps = parse(self._proof_by_e(formulas), "E")
            settings = Settings(keep_evidence=True, deadline=self.deadline)
            checked = check(steps, problem, settings, self.search)
        except (InputError, OSError, subprocess.TimeoutExpired):
            return False
        if not checked.refutation:
            return False
        self._put_in(line, elaborate(checked.proof, checked.refutation, "").lines)
        return self._replays(line, Evidence())

    def _proof_by_e(self, formulas: list[Node]) -> str:
        """E is given plain words, as it reads a meaning into some names."""
        words: dict[Symbol, str] = {}

        def spell(node: Node) -> str:
            return words.setdefault(symbol_of(node), f"s{len(words)}")

        text = _problem_text([show(formula, (), spell) for formula in formulas])
        seconds = min((self.deadline - monotonic()) / 2, _MOST_SECONDS_FOR_E)
        options = ["--auto", "--proof-object", "--silent", f"--cpu-limit={int(seconds) + 1}"]
        output = subprocess.run(
            [str(self.eprover), *options],
            input=text,
            capture_output=True,
            encoding="latin-1",
            timeout=seconds,
        ).stdout
        names, prefix = {word: symbol[1] for symbol, word in words.items()}, next(self.prefixes)
        steps = "\n".join(re.findall(r"(?m)^(?:fof|cnf)\(.*", output))
        own = r"\b(?:s\d+|e(?:sk|pred)\d+_\d+)\b"  # ours, and its new symbols
        return re.sub(own, lambda match: names.get(match[0], prefix + match[0]), steps)

    def _put_in(self, line: Line, refutation: list[Line]) -> None:
        """Its axioms are the line's parents, and its negated conjecture is an assumption."""
        kernel, step = self.kernel, line.step
        parents = {each.formula: each for each in line.parents}
        denials = [each.formula for each in refutation if each.rule == NEGATION]
        new: dict[Line, Line] = {}
        for old in refutation:
            rule, inputs = ASSUME if old.rule == NEGATION else old.rule, old.parents
            new[old] = (
                parents[old.formula]
                if rule == AXIOM
                else Line(rule, old.formula, [new[each] for each in inputs], old.fact, step)
            )
        fact = kernel.discharge(kernel.assume(FALSE), denials)
        line.parents = [Line(DISCHARGE, fact.formula, [new[refutation[-1]]], fact, step)]


def _problem_text(formulas: list[str]) -> str:
    roles = ["axiom"] * (len(formulas) - 1) + ["conjecture"]
    return "".join([f"fof(a{n}, {role}, {formulas[n]}).\n" for n, role in enumerate(roles)])
