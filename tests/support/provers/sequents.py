"""A prover for the sequent calculus, with all formulas on the left. It prints SC-TPTP."""

from collections import namedtuple
from itertools import count

from support import logic
from support.logic import Tree, join, negation

Sequent = namedtuple("Sequent", "left rule term premises")
_QUANTIFIER_RULES = {
    ("?", True): "leftExists",
    ("!", False): "leftNotAll",
    ("!", True): "leftForall",
    ("?", False): "leftNotEx",
}


class _OutOfWorkError(Exception):
    pass


def _signed(formula):
    return (formula.args[0], False) if formula.kind == "~" else (formula, True)


def _cases(formula):
    """The branches into which a connective splits, by its truth table; None for any other."""
    core, sign = _signed(formula)
    if core.kind == "~":
        return [[core.args[0]]]
    if core.kind not in logic.TRUTH_TABLES:
        return None
    left, right = core.args[0], join(core.kind, *core.args[1:]) if core.args[2:] else core.args[1]
    values = [(a, b) for a in (True, False) for b in (True, False)]
    rows = [row for row in values if logic.TRUTH_TABLES[core.kind](*row) == sign]

    def literal(part, value):
        return part if value else negation(part)

    if len(rows) == 3:
        ((a, b),) = set(values) - set(rows)
        return [[literal(left, not a)], [literal(right, not b)]]
    return [[literal(left, a), literal(right, b)] for a, b in rows]


class _Search:
    def __init__(self, kind, cheats, work):
        self.kind, self.cheats, self.work = kind, cheats, work

    def refute(self, left, done, instances):
        self.work -= 1
        if self.work < 0:
            raise _OutOfWorkError
        if any(negation(f) in left or f in (logic.FALSE, negation(logic.TRUE)) for f in left):
            return Sequent(left, "leftHyp", None, [])
        for formula, rule, term, cases, cost in self.choices(left, done):
            if cost <= instances:
                further = done | {(formula, term if cost else None)}
                premises = []
                for case in cases:
                    grown = tuple(dict.fromkeys([*left, *case]))
                    premises.append(self.refute(grown, further, instances - cost))
                    if not premises[-1]:
                        break
                if all(premises):
                    return Sequent(left, rule, term, premises)
                if not cost:
                    break
        return None

    def choices(self, left, done):
        terms = self.terms(left)
        fresh = Tree(self.kind, next(n for n in self.names() if Tree(self.kind, n) not in terms))
        found = []
        for formula in left:
            core, sign = _signed(formula)
            rule = _QUANTIFIER_RULES.get((core.kind, sign))
            is_eigen = rule in ("leftExists", "leftNotAll")
            if _cases(formula) and (formula, None) not in done:
                found.append((formula, "leftConnective", None, _cases(formula), 0))
            elif rule and (formula, None) not in done:
                own = terms[:1] if self.cheats and terms else [fresh]
                for term in own if is_eigen else terms or [fresh]:
                    body = logic.plug(core.args[0], core.name, term)
                    if (formula, term) not in done:
                        cases = [[body if sign else negation(body)]]
                        found.append((formula, rule, term, cases, int(not is_eigen)))
        return sorted(found, key=lambda choice: (choice[4], len(choice[3])))

    def names(self):
        return (f"{'Sko' if self.kind == 'var' else 'sko'}_{n}" for n in count())

    def terms(self, left):
        parts = [part for formula in left for _, part in logic.parts(formula)]
        found = [part for part in parts if part.kind in ("function", "var")]
        return [
            term
            for term in dict.fromkeys(found)
            if all(name.startswith("Sko") for name in logic.free_variables(term))
        ]


def prove(conjecture, kind="function", cheats=False, work=300):
    """Eigenvariables are of that `kind`. One that `cheats` takes old terms for them."""
    search = _Search(kind, cheats, work)
    try:
        for instances in range(4):
            found = search.refute((negation(conjecture),), frozenset(), instances)
            if found:
                return found
    except _OutOfWorkError:
        pass
    return None


def sequent_text(conjecture, root):
    goal, lines, numbers = logic.text(conjecture), [], count(2)

    def written(sequent):
        name, premises = f"f{next(numbers)}", ", ".join(map(written, sequent.premises))
        term = f", $fot({logic.text(sequent.term)})" if sequent.term else ""
        source = f"inference({sequent.rule}, [status(thm), 0{term}], [{premises}])"
        left = ", ".join(map(logic.text, sequent.left))
        lines.append(f"fof({name}, plain, [{left}] --> [], {source}).\n")
        return name

    last = written(root)
    return (
        f"fof(c, conjecture, {goal}).\n{''.join(lines)}"
        f"fof(f1, plain, [] --> [{goal}, ~ ({goal})], inference(rightNot, [status(thm), 1], [])).\n"
        f"fof(f0, plain, [] --> [{goal}], inference(cut, [status(thm), 1], [f1, {last}])).\n"
    )
