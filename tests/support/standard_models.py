"""Random THF expressions with their meanings in a finite standard model, without the engine.

A type is "i", "o" or a pair. A function is a tuple of pairs. An expression is its text and a
Python function from the values of the variables in scope to its own value.
"""

import operator
from functools import lru_cache
from itertools import product

import proover
from proover import ALL, APPLY, EQ, FUN, LAMBDA, NOT, SOME, TRUTH, VAR

I, O = "i", "o"  # noqa: E741
TYPES = (I, O, (I, I), (I, O), (O, O), (O, I), (I, (I, O)), ((I, O), O))
CONSTANTS = {f"c{number}": type_ for number, type_ in enumerate((I, *TYPES))}
CONNECTIVES = {
    "&": operator.and_,
    "|": operator.or_,
    "=>": operator.le,
    "<=": operator.ge,
    "<=>": operator.eq,
    "<~>": operator.ne,
    "~|": lambda x, y: not (x or y),
    "~&": lambda x, y: not (x and y),
}


def written(type_):
    return f"${type_}" if type_ in (I, O) else f"({written(type_[0])} > {written(type_[1])})"


@lru_cache(None)
def domain(type_):
    if type_ in (I, O):
        return [0, 1]
    arguments, values = map(domain, type_)
    return [tuple(zip(arguments, each)) for each in product(values, repeat=len(arguments))]


def function(type_, rule):
    return tuple((x, rule(x)) for x in domain(type_))


def chosen(predicate):
    """One of the choice functions. It is also a description."""
    return next((x for x, fits in predicate if fits), predicate[0][0])


def random_model(rng):
    return {name: rng.choice(domain(type_)) for name, type_ in CONSTANTS.items()}


class Expressions:
    """There are only three names for variables, so that capture has many chances."""

    def __init__(self, rng, with_choice=True):
        self.rng, self.with_choice = rng, with_choice

    def any(self, type_, scope, depth):
        ways = [self.name] * (1 + 6 * (depth <= 0))
        if depth > 0:
            ways += [self.application] * 3 + [self.conditional]
            ways += [self.choice] * self.with_choice
            ways += [self.abstraction] * 3 * (type_ not in (I, O))
            ways += [self.quantified, self.connective, self.equation] * 2 * (type_ == O)
        return self.rng.choice(ways)(type_, scope, depth - 1)

    def name(self, type_, scope, depth):
        names = [n for n, own in [*CONSTANTS.items(), *[*scope.items()] * 4] if own == type_]
        if not names:
            return self.abstraction(type_, scope, depth)
        name = self.rng.choice(names)
        return name, operator.itemgetter(name)

    def bound(self, binder, type_, body_type, scope, depth):
        name = self.rng.choice("XYZ")
        text, body = self.any(body_type, {**scope, name: type_}, depth)
        text = f"({binder} [{name}: {written(type_)}]: {text})"
        return text, lambda values: function(type_, lambda x: body({**values, name: x}))

    def abstraction(self, type_, scope, depth):
        return self.bound("^", *type_, scope, depth)

    def application(self, type_, scope, depth):
        given = self.rng.choice((I, I, O, (I, O)) if type_ in (I, O) else (I,))
        (one, f), (other, x) = (self.any(each, scope, depth) for each in ((given, type_), given))
        return f"({one} @ {other})", lambda values: dict(f(values))[x(values)]

    def conditional(self, type_, scope, depth):
        texts, (holds, yes, no) = zip(*[self.any(t, scope, depth) for t in (O, type_, type_)])
        form = self.rng.choice(("$ite({},{},{})", "($ite @ {} @ {} @ {})"))
        return form.format(*texts), lambda values: (yes if holds(values) else no)(values)

    def over_predicate(self, binder, constant, type_, scope, depth):
        """As a binder, or as a constant with or without its type."""
        if self.rng.random() < 0.6:
            return self.bound(binder, type_, O, scope, depth)
        text, predicate = self.any((type_, O), scope, depth)
        stated = f" @ {written(type_)}" * self.rng.randrange(2)
        return f"({constant}{stated} @ {text})", predicate

    def choice(self, type_, scope, depth):
        if type_ not in TYPES[:4]:
            return self.name(type_, scope, depth)
        binder = self.rng.choice(("@+", "@-"))
        text, predicate = self.over_predicate(binder, f"@{binder}", type_, scope, depth)
        return text, lambda values: chosen(predicate(values))

    def quantified(self, _, scope, depth):
        (binder, holds), type_ = (
            self.rng.choice((("!", all), ("?", any))),
            self.rng.choice(TYPES[:6]),
        )
        text, predicate = self.over_predicate(binder, binder * 2, type_, scope, depth)
        return text, lambda values: holds(fits for _, fits in predicate(values))

    def binary(self, word, rule, type_, scope, depth):
        (one, x), (other, y) = (self.any(type_, scope, depth) for _ in "xy")
        form = self.rng.choice(("({1} {0} {2})", "(({0}) @ {1} @ {2})"))
        return form.format(word, one, other), lambda values: rule(x(values), y(values))

    def connective(self, _, scope, depth):
        if self.rng.random() < 0.25:
            text, holds = self.any(O, scope, depth)
            return self.rng.choice(("(~ {})", "((~) @ {})")).format(text), lambda v: not holds(v)
        return self.binary(*self.rng.choice(list(CONNECTIVES.items())), O, scope, depth)

    def equation(self, _, scope, depth):
        word, rule = self.rng.choice((("=", operator.eq), ("!=", operator.ne)))
        return self.binary(word, rule, self.rng.choice(TYPES[:6]), scope, depth)


def type_of(sort):
    return tuple(map(type_of, sort.args)) if sort.args else sort.name[1]


def value_of(node, model, scope=()):
    """Of one of the engine's nodes. A witness is the first value that refutes its formula."""
    kind, name = node.kind, node.name
    if kind == VAR:
        return scope[name]
    if kind in (ALL, SOME, LAMBDA):
        type_ = type_of(proover.sort_of_binder(node))
        table = function(type_, lambda x: value_of(node.args[0], model, (x, *scope)))
        return table if kind == LAMBDA else (all if kind == ALL else any)(v for _, v in table)
    if name in (proover.CHOICE, proover.DESCRIPTION):
        return function((type_of(node.args[0]), O), chosen)
    if kind == FUN and isinstance(name, tuple):
        universal, place = name
        rows = list(product(*[domain(type_of(each)) for each in proover.prefix_sorts(universal)]))
        body = proover.prefix(universal)[1]
        return next((r for r in rows if not value_of(body, model, r[::-1])), rows[0])[place]
    args = [value_of(arg, model, scope) for arg in node.args]
    if kind == TRUTH or name in ("$true", "$false"):
        return name == "$true"
    if kind in (EQ, NOT):
        return args[0] == args[1] if kind == EQ else not args[0]
    if kind in CONNECTIVES:
        wide = {"&": all, "|": any, "<~>": lambda each: sum(each) % 2}
        return wide[kind](args) if kind in wide else CONNECTIVES[kind](*args)
    if name == "$ite":
        return args[1] if args[0] else args[2]
    result, args = (args[0], args[1:]) if name == APPLY else (model[name], args)
    for arg in args:
        result = dict(result)[arg]
    return result
