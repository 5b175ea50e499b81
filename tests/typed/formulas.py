"""Random well-typed formulas over one small signature, as text."""

import proover
from typed import logic

DECLARED = """a: $tType; b: $tType; box: $tType > $tType; c: a; d: a; e: b; k: $i; f: a > b;
    g: (a * b) > a; h: $o > a; p: a > $o; q: (a * b) > $o; r: $o; s: $o > $o; t: $i > $o;
    any: !>[A:$tType]: A; wrap: !>[A:$tType]: (A > box(A)); nice: !>[A:$tType]: (A > $o)"""
DECLARATIONS = "".join(f"tff(d, type, {each}).\n" for each in DECLARED.split(";"))
SIGNATURE = dict(logic.Parser(logic.tokens_of(each)).declaration() for each in DECLARED.split(";"))
_PLAIN = {
    name: [sort[1] for sort in sorts]
    for name, (variables, sorts) in SIGNATURE.items()
    if not variables and sorts[-1] != logic.TYPE
}


def kernel():
    return proover.Kernel(proover.Problem(proover.parse(DECLARATIONS, "problem.p")))


def elaborated(kernel, text):
    return kernel.typed(proover.parse(f"tff(s, plain, {text}).", "proof.s")[0]).formula


class Writer:
    """Variables have few names, so that they often shadow each other."""

    def __init__(self, random, polymorphic=True):
        self.random, self.polymorphic = random, polymorphic

    def sort(self, scope):
        variables = [name for name, sort in scope.items() if sort == "$tType"]
        sort = self.random.choice(["a", "a", "b", "$i", "$o", *variables, *variables])
        return f"box({sort})" if self.polymorphic and self.random.random() < 0.08 else sort

    def formula(self, depth, scope=None, symbols=_PLAIN):
        scope, choose = scope or {}, self.random.choice
        shape = choose("~&&&!!!=pp" if depth > 0 else "=pp")

        def part(inner=scope):
            return self.formula(depth - 1, inner, symbols)

        if shape == "~":
            return f"(~ {part()})"
        if shape == "&":
            return f"({part()} {choose(list(logic.CONNECTIVES))} {part()})"
        if shape == "!":
            name, sort = choose("XYZ"), self.sort(scope)
            if self.polymorphic and self.random.random() < 0.2:
                name, sort = f"T{depth}", "$tType"
            return f"({choose('!?')}[{name}:{sort}]: {part({**scope, name: sort})})"
        sort = choose([self.sort(scope), *[s for s in scope.values() if s != "$tType"]])
        if shape == "=":
            return f"({' = '.join(self.term(sort, depth - 1, scope, symbols) for _ in 'lr')})"
        if self.polymorphic and self.random.random() < 0.3:
            return f"nice({sort},{self.term(sort, depth - 1, scope, symbols)})"
        return self.term("$o", depth - 1, scope, symbols)

    def term(self, sort, depth, scope, symbols=_PLAIN):
        choose, chance = self.random.choice, self.random.random()

        def part(sort):
            return self.term(sort, depth - 1, scope, symbols)

        variables = [name for name in scope if scope[name] == sort]
        if depth >= 0 and chance < 0.12:
            return f"$ite({self.formula(depth - 1, scope, symbols)},{part(sort)},{part(sort)})"
        if depth >= 0 and chance < 0.22:
            return self.let(sort, depth, scope, symbols)
        if depth >= 0 and chance < 0.35 and sort == "$o":
            return self.formula(depth, scope, symbols)
        if variables and chance < 0.75:
            return choose(variables)
        if sort == "$o" and chance > 0.95:
            return choose(["$true", "$false"])
        if sort.startswith("box("):
            return f"wrap({sort[4:-1]},{part(sort[4:-1])})"
        heads = [n for n, s in symbols.items() if s[-1] == sort and (depth > -2 or len(s) == 1)]
        if not heads:
            return f"any({sort})"
        name = choose(heads)
        arguments = ",".join(map(part, symbols[name][:-1]))
        return f"{name}({arguments})" if arguments else name

    def let(self, sort, depth, scope, symbols):
        """It hides symbols of the signature, which its own definitions still see."""
        types, definitions, inner = [], [], dict(symbols)
        for name in self.random.sample(
            ["c", "f", "r", "p", "local"], self.random.choice((1, 1, 2))
        ):
            own, given = self.sort(scope), [self.sort(scope)] * self.random.randint(0, 1)
            if name in _PLAIN:
                *given, own = _PLAIN[name]
            elif name in inner:
                *given, own = inner[name]
            variable = self.random.choice("XYZ")
            within = {**scope, variable: given[0]} if given else scope
            value = self.term(own, depth - 1, within, symbols)
            types.append(f"{name}: {' > '.join([*given, own])}")
            definitions.append(f"{name}{f'({variable})' * len(given)} := {value}")
            inner[name] = [*given, own]
        body = self.term(sort, depth - 1, scope, inner)
        return f"$let([{','.join(types)}],[{','.join(definitions)}],{body})"
