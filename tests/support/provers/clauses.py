"""A clausifier that Skolemizes and names subformulas, and tells nobody."""

from itertools import count

from support import logic
from support.logic import Tree, join, negation

_AS_AND_OR = {
    "=>": lambda a, b: join("|", negation(a), b),
    "<=": lambda a, b: join("|", a, negation(b)),
    "<=>": lambda a, b: join("&", join("=>", a, b), join("<=", a, b)),
    "<~>": lambda a, b: negation(join("<=>", a, b)),
    "~|": lambda a, b: negation(join("|", a, b)),
    "~&": lambda a, b: negation(join("&", a, b)),
}


def opposite(literal):
    return literal.args[0] if literal.kind == "~" else negation(literal)


def clause_text(literals):
    return " | ".join(map(logic.text, literals)) or "$false"


class Clausifier:
    """A clause is a tuple of literals."""

    def __init__(self):
        self.numbers = count()
        self.definitions = []

    def clauses(self, formula):
        self.definitions = []
        found = self._clauses(formula, True, ()) + self.definitions
        return [c for c in found if not any(opposite(literal) in c for literal in c)]

    def _clauses(self, formula, sign, scope):
        kind, args = formula.kind, formula.args
        if kind == "~":
            return self._clauses(args[0], not sign, scope)
        if kind in _AS_AND_OR:
            return self._clauses(_AS_AND_OR[kind](*args), sign, scope)
        if kind in ("$true", "$false"):
            return [] if (kind == "$true") == sign else [()]
        if kind in logic.QUANTIFIERS:
            number = next(self.numbers)
            term = Tree("function", f"sK{number}", scope)
            if (kind == "!") == sign:
                term = Tree("var", f"V{number:04}")
                scope = (*scope, term)
            return self._clauses(logic.plug(args[0], formula.name, term), sign, scope)
        if kind not in ("&", "|"):
            return [(formula if sign else negation(formula),)]
        parts = [self._clauses(arg, sign, scope) for arg in args]
        if (kind == "&") == sign:
            return [clause for part in parts for clause in part]
        result = [()]
        for part in parts:
            named = self._named(part) if result[1:] and part[1:] else part
            result = [tuple(dict.fromkeys(one + other)) for one in result for other in named]
        return result

    def _named(self, clauses):
        names = sorted(logic.free_variables(join("&", *[e for clause in clauses for e in clause])))
        atom = Tree("predicate", f"sP{next(self.numbers)}", tuple(Tree("var", n) for n in names))
        self.definitions += [(*clause, negation(atom)) for clause in clauses]
        return [(atom,)]
