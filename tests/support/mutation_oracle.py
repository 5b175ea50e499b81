"""Shows that steps of a proof are flawed, with a finite model and with no help from the product.

Whichever of the four reasons a step is accepted for, every model of what it rests on can be
extended to its new symbols so that the step is true. A model that cannot be is proof of a flaw.
Where the oracle is in doubt it says nothing, and the mutant is not counted.
"""

from support import logic, proof_text

MOST_PROBLEM_FORMULAS = 200  # a leaf needs a countermodel for each of them
WORK = 6000


def is_conjecture(line):
    return line.role in ("conjecture", "question")


def matrix(formula):
    return matrix(formula.args[0]) if formula.kind == "!" else formula


def _has_fixed_meaning(symbols):
    return any(name[0] in '"$0123456789' for _, name, _ in symbols)


def _means_more_than_it_says(line):
    """One direction of a definition stands for both."""
    return _is_definition(line) and matrix(line.formula).kind not in ("<=>", "=")


def _is_definition(line):
    source = proof_text.note_text(line.source) if line.source else ""
    is_named = "definition" in source or "_introduction" in source or "naming" in source
    return source == "definition" or (
        proof_text.is_introduced(line) and is_named and "skolem" not in source
    )


def is_about_cases(line):
    """It is an assumption, or discharges one."""
    source = proof_text.note_text(line.source) if line.source else ""
    starts = ("introduced(assumption", "inference(spt,", "inference(strip,", "inference(negate,")
    return source.startswith(starts) or "discharge" in source


def _as_meant(tree, problem_symbols):
    """SPASS's `equal`, and iProver's equations for atoms."""
    if logic.symbol(tree) == ("predicate", "equal", 2) not in problem_symbols:
        return logic.join("=", *tree.args)
    for term, top in (tree.args, tree.args[::-1]) if tree.kind == "=" else ():
        if top.name == "iProver_top" and term.kind == "function":
            return term._replace(kind="predicate")
    return tree


class Oracle:
    """Judges proofs of one problem, given as its lines."""

    def __init__(self, problem):
        self.problem = problem
        self.symbols = logic.symbols(*[line.formula for line in problem])
        self.conjectures = [logic.closed(line.formula) for line in problem if is_conjecture(line)]
        self.denial = logic.negation(logic.join("&", logic.TRUE, *self.conjectures))
        self.understood = not _has_fixed_meaning(self.symbols)

    def assumption(self, line):
        return self.denial if is_conjecture(line) else logic.closed(line.formula)

    def as_meant(self, line):
        formula = logic.rewrite(line.formula, lambda tree: _as_meant(tree, self.symbols))
        return line._replace(formula=formula)

    def has_model(self, proof):
        """Whether all that the proof takes from the problem can be true, so that it is wrong."""
        names = {name for line in proof for name in proof_text.parents(line)}
        names -= {line.name for line in proof}
        given = [self.as_meant(line) for line in proof if proof_text.is_leaf(line)]
        given += [line for line in self.problem if line.name in names]
        formulas = [self.denial, *map(self.assumption, given)]
        return self.understood and _fails(formulas, logic.FALSE)

    def refutes(self, proof, steps):
        """Whether it is certain that one of these steps of the proof is unjustified."""
        proof, steps = ([self.as_meant(line) for line in lines] for lines in (proof, steps))
        if any(map(is_about_cases, steps)):
            return False
        if not self.understood or _has_fixed_meaning(logic.symbols(*[s.formula for s in steps])):
            return False
        if any(map(proof_text.is_leaf, steps)):
            return any(self._refutes_leaf(step) for step in steps if proof_text.is_leaf(step))
        premises = [self._premises(proof, step) for step in steps]
        if None in premises:
            return False
        new = set()
        for step, own in zip(steps, premises):
            new |= logic.symbols(step.formula) - logic.symbols(*own) - self.symbols
        together = [formula for own in premises for formula in own]
        if new & logic.symbols(*together):  # one of the steps builds on another
            return False
        claim = logic.join("&", logic.TRUE, *[logic.closed(step.formula) for step in steps])
        return _fails(together, claim, new)

    def _premises(self, proof, step):
        """None if the step may rest on more than its parents state."""
        if "polarity_flipping" in proof_text.note_text(step.source):
            return None
        premises = []
        for name in proof_text.parents(step):
            cited = [line for line in proof if line.name == name]
            for parent in cited or [line for line in self.problem if line.name == name]:
                if _means_more_than_it_says(parent):
                    return None
                is_given = not cited or proof_text.is_leaf(parent)
                premises.append(
                    self.assumption(parent) if is_given else logic.closed(parent.formula)
                )
        if "sat_" in proof_text.note_text(step.source) and any(
            "theory" in proof_text.note_text(line.source)
            for line in proof
            if line.name in proof_text.parents(step) and proof_text.is_introduced(line)
        ):
            return None  # it may use names whose definitions are not printed
        # A definition serves any step that uses its symbol, cited or not.
        unused = [line for line in proof if _is_definition(line) and line.name != step.name]
        while unused and not proof_text.is_introduced(step):
            new = logic.symbols(step.formula, *premises) - self.symbols
            used = [line for line in unused if new & logic.symbols(line.formula)]
            if any(map(_means_more_than_it_says, used)):
                return None
            premises += [logic.closed(line.formula) for line in used]
            unused = [line for line in unused if used and line not in used]
        return None if _has_fixed_meaning(logic.symbols(*premises)) else premises

    def _refutes_leaf(self, leaf):
        formula = logic.closed(leaf.formula)
        if is_conjecture(leaf):
            wholes = [*self.conjectures, logic.negation(self.denial)]
            return all(_fails([], logic.join("<=>", whole, formula)) for whole in wholes)
        if len(self.problem) > MOST_PROBLEM_FORMULAS:
            return False
        origins = [self.assumption(line) for line in self.problem]
        # A clausifier that names no source may have unfolded the problem's equations.
        unfolded = [each for each in origins if matrix(each).kind == "=" and not leaf.source]
        new = logic.symbols(formula) - self.symbols
        return all(_fails([origin, *unfolded], formula, new) for origin in origins)


def _fails(premises, conclusion, new=frozenset()):
    return logic.countermodel(premises, conclusion, new, work=WORK) is not None
