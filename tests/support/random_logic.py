"""Seeded random formulas, structures and steps, as trees of logic.py."""

from itertools import product

from support import logic
from support.logic import Tree, bind, join, negation

# Few names, so that binders shadow each other. `p` and `f` each name two symbols.
VARIABLES = ("X", "Y", "Z")
FUNCTIONS = (("a", 0), ("b", 0), ("f", 0), ("f", 1), ("f", 1), ("g", 2))
PREDICATES = (("p", 0), ("s", 0), ("p", 1), ("q", 1), ("r", 2), ("r", 2))
CONNECTIVES = (*logic.TRUTH_TABLES, "&", "|", "=>")
DUAL = {"!": "?", "?": "!", "&": "|", "|": "&"}


def variable(name):
    return Tree("var", name)


class Generator:
    def __init__(self, random):
        self.random, self.choice = random, random.choice
        # A small vocabulary makes coincidences, and so valid steps, likely.
        self.functions = [("a", 0), *random.sample(FUNCTIONS, random.randint(0, 3))]
        self.predicates = random.sample(PREDICATES, random.randint(1, 4))
        self.equations = self.choice([0, 0.2, 0.6])

    def chance(self, probability):
        return self.random.random() < probability

    def term(self, scope=(), depth=2):
        if scope and self.chance(0.65):
            return variable(self.choice(scope))
        name, arity = self.choice([each for each in self.functions if depth or not each[1]])
        return Tree("function", name, tuple(self.term(scope, depth - 1) for _ in range(arity)))

    def atom(self, scope=()):
        if self.chance(self.equations):
            return join("=", self.term(scope), self.term(scope))
        name, arity = self.choice(self.predicates)
        return Tree("predicate", name, tuple(self.term(scope) for _ in range(arity)))

    def literal(self, scope=()):
        return negation(self.atom(scope)) if self.chance(0.5) else self.atom(scope)

    def formula(self, size, scope=(), quantifiers=0.35):
        """One with `size` connectives and quantifiers."""
        if not size:
            return self.choice([logic.TRUE, logic.FALSE]) if self.chance(0.04) else self.atom(scope)
        if self.chance(quantifiers):
            name = self.choice(VARIABLES)
            body = self.formula(size - 1, (*scope, name), quantifiers)
            return bind(self.choice("!?"), [name], body)
        if self.chance(0.2):
            return negation(self.formula(size - 1, scope, quantifiers))
        left = self.random.randrange(size)
        operands = [self.formula(each, scope, quantifiers) for each in (left, size - 1 - left)]
        connective = self.choice(CONNECTIVES)
        if connective in DUAL and self.chance(0.25):
            operands.append(self.literal(scope))
        return join(connective, *operands)

    def dependent_formula(self):
        """One whose witnesses are likely to vary with the variables around them."""
        if self.chance(0.25):
            return self.chained_formula()
        names = self.random.choices(VARIABLES, k=self.random.randint(2, 4))
        pair = [variable(names[-1]), variable(self.choice(names[:-1]))]
        formula = self.choice([join("=", *pair), Tree("predicate", "r", tuple(pair))])
        for depth in range(len(names), 0, -1):
            if self.chance(0.35):
                operands = [formula, self.formula(self.choice([0, 0, 1]), names[:depth])]
                formula = join(self.choice(CONNECTIVES), *self.random.sample(operands, 2))
            formula = negation(formula) if self.chance(0.15) else formula
            formula = bind(self.choice("!?"), [names[depth - 1]], formula)
        return formula

    def chained_formula(self):
        """One in which a variable is tied only to the next outer one, and so to all of them."""
        names = ["W", *VARIABLES][self.choice([0, 1, 1]) :]
        formula = logic.TRUE
        for outer, inner in list(zip(names, names[1:]))[::-1]:
            pair = variable(outer), variable(inner)
            tie = self.choice([join("=", *pair), Tree("predicate", "r", pair)])
            quantifier = self.choice("??!")
            formula = bind(
                quantifier, [inner], join("&" if quantifier == "?" else "=>", tie, formula)
            )
        return bind("!", names[:1], formula)

    def equational_step(self):
        """Ground literals, among them some that differ in little but a symbol."""

        def term(depth):
            name, arity = self.choice([("f", 1), ("h", 1), ("g", 2)])
            if not depth or self.chance(0.5):
                return Tree("function", self.choice("abc"))
            return Tree("function", name, tuple(term(depth - 1) for _ in range(arity)))

        equations = [join("=", term(1), term(0)) for _ in range(self.random.randint(1, 4))]
        known = self.choice([join("=", term(2), term(1)), Tree("predicate", "p", (term(2),))])
        known = negation(known) if self.chance(0.3) else known

        def varied(tree):
            others = {"f": "h", "h": "f", "p": "q", "a": "b", "b": "c", "c": "a"}
            if tree.name in others and self.chance(0.2):
                return tree._replace(name=others[tree.name])
            equals = [e.args[0] for e in equations if e.args[1] == tree]
            if equals and self.chance(0.5):
                return self.choice(equals)
            return tree._replace(args=tree.args[::-1]) if self.chance(0.2) else tree

        return [*equations, known], logic.rewrite(known, varied)

    def structure(self, *trees):
        size = self.choice([1, 2, 2, 3, 3])
        cells = {
            (symbol, at): self.random.randrange(size)
            if symbol[0] == "function"
            else self.chance(0.5)
            for symbol in sorted(logic.symbols(*trees))
            for at in product(range(size), repeat=symbol[2])
        }
        return logic.Structure(size, cells)

    def subformula(self, formula):
        parts = logic.parts(formula)
        return self.choice([each for each in parts if each[1].kind not in ("var", "function")])

    def reshaped(self, formula):
        """After some laws of logic, applied with no regard for their side conditions."""
        for _ in range(self.random.randint(1, 4)):
            path, part = self.subformula(formula)
            formula = logic.replace_at(formula, path, self.choice(list(self._laws(part))))
        return logic.closed(formula)

    def _laws(self, formula):
        kind, name, args = formula
        yield negation(negation(formula))
        if kind in ("&", "|", "=", "<=>", "<~>"):
            yield join(kind, *args[::-1])
        if kind in DUAL:
            yield negation(Tree(DUAL[kind], name, tuple(map(negation, args))))
        if kind == "=>":
            yield join("|", negation(args[0]), args[1])
        if kind == "<=>":
            yield join("&", join("=>", *args), join("<=", *args))
        if kind in logic.QUANTIFIERS:
            [body] = args
            yield logic.plug(body, name, self.term())
            if body.kind in DUAL and not body.name:
                yield join(body.kind, *[bind(kind, [name], arg) for arg in body.args])
            if body.kind in logic.QUANTIFIERS:
                yield bind(body.kind, [body.name], bind(kind, [name], body.args[0]))
        if kind in logic.TRUTH_TABLES:
            first, *rest = args
            yield self.choice(args)
            if first.kind in logic.QUANTIFIERS:
                yield bind(first.kind, [first.name], join(kind, first.args[0], *rest))
            if first.kind in logic.TRUTH_TABLES:
                yield join(first.kind, *[join(kind, arg, *rest) for arg in first.args])

    def damaged(self, formula):
        """With one small change, which may or may not alter its meaning."""
        path, part = self.choice(list(logic.parts(formula)))
        if part.kind in ("var", "function"):
            new = self.term(VARIABLES)
        elif part.kind in DUAL:
            new = part._replace(kind=DUAL[part.kind])
        elif part.kind in logic.TRUTH_TABLES:
            new = part._replace(kind=self.choice(CONNECTIVES))
        else:
            new = negation(part)
        return logic.closed(logic.replace_at(formula, path, new))

    def step(self):
        """Closed premises and a closed conclusion, which follows more often than not."""
        shapes = [self._normal_form, self._resolution, self._rewriting, self._ground, self._any]
        premises, conclusion = self.choice(shapes)()
        return [logic.closed(each) for each in premises], logic.closed(conclusion)

    def near_miss(self, premises, conclusion):
        formulas = [*premises, conclusion]
        place = self.random.randrange(len(formulas))
        formulas[place] = self.damaged(formulas[place])
        return formulas[:-1], formulas[-1]

    def _instance(self, tree):
        for name in VARIABLES:
            if self.chance(0.5):
                tree = logic.plug(tree, name, self.term(VARIABLES, 1))
        return tree

    def _normal_form(self):
        premise = self.formula(self.random.randint(2, 8))
        return [premise], self.reshaped(premise)

    def _resolution(self):
        pivot, left, right = self.atom(VARIABLES), self.literal(VARIABLES), self.literal(VARIABLES)
        premises = [join("|", left, pivot), join("|", negation(pivot), right)]
        return premises, self._instance(join("|", right, left))

    def _rewriting(self):
        target = join("|", self.literal(VARIABLES), join("=", self.term(VARIABLES), self.term()))
        terms = [each for each in logic.parts(target) if each[1].kind == "function"]
        (path, old), new = self.choice(terms), self.term(VARIABLES)
        return [target, join("=", old, new)], self._instance(logic.replace_at(target, path, new))

    def _ground(self):
        sizes = self.random.choices(range(4), k=self.random.randint(2, 6))
        *premises, conclusion = [self.formula(size, (), 0) for size in sizes]
        return premises, conclusion

    def _any(self):
        *premises, conclusion = [self.formula(self.random.randint(1, 4)) for _ in range(3)]
        return premises, conclusion
