"""Vampire's theory axioms, and random steps in the manner of its arithmetic rules.

All are valid by construction. A formula is TFF text, in which X, Y, Z and W are universal.
"""

import re

DECLARATIONS = """a:S b:S c:S f:S>S g:(S*S)>S p:S>$o q:(S*S)>$o r:(t*S)>$o t:$tType e:t d:t
    h:t>S k:S>t put:(t*S*S)>t get:(t*S)>S"""

ORDERED_RING = """
    $sum(X,Y) = $sum(Y,X)
    $sum(X,$sum(Y,Z)) = $sum($sum(X,Y),Z)
    $sum(X,0) = X
    $uminus($sum(X,Y)) = $sum($uminus(Y),$uminus(X))
    0 = $sum(X,$uminus(X))
    $uminus($uminus(X)) = X
    ~$less(X,X)
    ~$less(X,Y) | ~$less(Y,Z) | $less(X,Z)
    $less(X,Y) | $less(Y,X) | X = Y
    ~$less(X,Y) | $less($sum(X,Z),$sum(Y,Z))
    $less(X,Y) | $less(Y,$sum(X,1))
    $less(X,$sum(X,1))
    $product(X,Y) = $product(Y,X)
    $product(X,$product(Y,Z)) = $product($product(X,Y),Z)
    $product(X,1) = X
    0 = $product(X,0)
    $product(X,$sum(Y,Z)) = $sum($product(X,Y),$product(X,Z))
    0 = X | $product(X,Z) != Y | $product(X,W) != Y | Z = W
    ~$less(0,X) | $abs(X) = X
    ~$less(X,0) | $abs(X) = $uminus(X)
    $less(X,0) | $abs(X) = X
    $less(0,X) | $abs(X) = $uminus(X)
    ~$less($abs(X),0)
    ~$less(X,$floor(X))
    $less($sum(X,$uminus(1)),$floor(X))
    ~$less($ceiling(X),X)
    $less($ceiling(X),$sum(X,1))
    $less(X,0) | ~$less(X,$truncate(X))
    $less(X,0) | $less($sum(X,$uminus(1)),$truncate(X))
    ~$less(X,0) | ~$less($truncate(X),X)
    ~$less(X,0) | $less($truncate(X),$sum(X,1))
    $ceiling(X) = $uminus($floor($uminus(X)))
    0 = Y | $sum($remainder_e(X,Y),$product(Y,$quotient_e(X,Y))) = X
    0 = Y | ~$less($remainder_e(X,Y),0)
    0 = Y | $less($remainder_e(X,Y),$abs(Y))
    0 = Y | $sum($remainder_t(X,Y),$product(Y,$quotient_t(X,Y))) = X
    0 = Y | $sum($remainder_f(X,Y),$product(Y,$quotient_f(X,Y))) = X
    ~$less(0,Y) | $quotient_e(X,Y) = $quotient_f(X,Y)
    $less(X,0) | ~$less(0,Y) | $quotient_t(X,Y) = $quotient_e(X,Y)
    $quotient_e(X,1) = $floor(X)
"""
INTEGERS = """
    ~$less(X,Y) | ~$less(Y,$sum(X,1))
    0 = Y | ~$less($sum($abs(Y),$uminus(1)),$remainder_e(X,Y))
    0 = Y | $quotient_e($product(X,Y),Y) = X
    0 = Y | $remainder_e($product(X,Y),Y) = 0
    0 = X | $quotient_e(X,X) = 1
    $to_int($to_real(X)) = X
    $is_int($to_rat(X)) & $is_rat($to_real(X))
"""
FIELDS = """
    0 = X | 0 != $quotient(1,X)
    0 = X | $quotient($product(Y,X),X) = Y
    0 = X | $product(X,$quotient(Y,X)) = Y
    0 = X | $product(Y,$quotient(1,X)) = $quotient(Y,X)
    $is_int($floor(X))
    $is_int(X) <=> $floor(X) = X
    ~$less($to_real(X),$to_real($to_int(X)))
"""
AXIOMS = {
    sort: [line.strip() for line in (ORDERED_RING + more).splitlines() if line.strip()]
    for sort, more in (("int", INTEGERS), ("rat", FIELDS), ("real", FIELDS))
}


def closed(formula, sort, order=sorted):
    """With its variables bound, and each whole numeral put in the sort, as Vampire spells it."""
    spelling = {"int": r"\1", "rat": r"\1/1", "real": r"$to_real(\1/1)"}[sort]
    formula = re.sub(r"(?<![\w./-])(-?\d+)(?![\w./(])", spelling, formula)
    free = set(re.findall(r"\b[UVW-Z]\b", formula))
    bound = ", ".join(f"{v}: {'t' if v in 'UV' else '$' + sort}" for v in order(sorted(free)))
    return f"![{bound}]: ({formula})" if bound else formula.replace("$S", f"${sort}")


def problem_text(premises, conclusion, sort, order=sorted):
    declarations = [each.replace("S", f"${sort}").split(":") for each in DECLARATIONS.split()]
    lines = [f"tff({name}, type, {name}: {type_})." for name, type_ in declarations]
    lines += [f"tff(a{n}, axiom, {closed(f, sort, order)})." for n, f in enumerate(premises)]
    lines.append(f"tff(c, conjecture, {closed(conclusion, sort, order)}).")
    return "\n".join(lines).replace("$S", f"${sort}")


class Rules:
    """Each rule returns premises and a conclusion. A sum is a dict from terms to coefficients."""

    NAMES = (
        "normalization",
        "evaluation",
        "fourier_motzkin",
        "superposition",
        "gaussian_elimination",
        "generalization",
        "quantifier_elimination",
        "abstraction",
    )

    def __init__(self, random, sort):
        self.random, self.sort = random, sort

    def written(self, total, times=1):
        """A sum, in some order and with some bracketing."""
        parts = [
            str(c * times) if not t else t if c * times == 1 else f"$product({c * times},{t})"
            for t, c in total.items()
            if c
        ]
        self.random.shuffle(parts)
        while parts[1:]:
            place = self.random.randrange(len(parts) - 1)
            parts[place : place + 2] = [f"$sum({parts[place]},{parts[place + 1]})"]
        return parts[0] if parts else "0"

    def sum(self, variables, depth=1):
        terms = [self.unknown(variables, depth) for _ in range(self.random.randint(1, 2))]
        return {term: self.random.choice((1, 1, -1, 2, -3)) for term in (*terms, "")}

    def unknown(self, variables, depth):
        chance = self.random.random()
        if depth and chance < 0.4:
            args = [self.argument(variables, depth - 1) for _ in "12"]
            return self.random.choice(("f({})", "g({},{})", "get(U,{})", "h(k({}))")).format(*args)
        return self.random.choice(variables if chance < 0.85 and variables else "abc")

    def argument(self, variables, depth):
        if self.random.random() < 0.6:
            return self.unknown(variables, depth)
        return self.written(self.sum(variables, depth))

    def literals(self, variables, least=0):
        """Each is a template with the sums that fill it."""
        shapes = ("$less({},0)", "~$less(0,{})", "{} = 0", "{} != 0", "p({})", "~q({},{})")
        chosen = self.random.choices(shapes, k=self.random.randint(least, 3))
        return [(shape, [self.sum(variables), self.sum(variables, 0)]) for shape in chosen]

    def clause(self, literals, *more, **put):
        parts = [shape.format(*map(self.written, sums)) for shape, sums in literals]
        parts = [re.sub(r"\b[W-Z]\b", lambda found: put.get(found[0], found[0]), p) for p in parts]
        return " | ".join([*parts, *filter(None, more)]) or "$false"

    def normalization(self):
        literals = self.literals("XYZW", 1)
        scaled = [
            (shape, sums if shape[0] == "p" or "q" in shape else [_scaled(sums[0], 2)])
            for shape, sums in literals
        ]
        return [self.clause(scaled)], self.clause(literals)

    def evaluation(self):
        """A product is multiplied out, and its variables may occur nowhere else."""
        x, y, z, w = [self.unknown("XYZW", 1) for _ in range(4)]
        literals, shape = self.literals("XYZW"), self.random.choice(("$less({},{})", "q({},{})"))
        before = f"$product($sum({x},$sum(1,1)),$sum({y},$product(0,{z})))"
        after = f"$sum($product({y},{x}),$product(2,{y}))"
        premise, conclusion = [self.clause(literals, shape.format(t, w)) for t in (before, after)]
        return [premise], conclusion

    def _unified(self):
        """Two applications, two bindings that unify them, and their common instance."""
        one, other = self.argument("Z", 1), self.argument("X", 1)
        return f"g(Y,{other})", f"g({one},W)", {"Y": one, "W": other}

    def fourier_motzkin(self):
        left, right, put = self._unified()
        low, high, times = self.sum("XY", 0), self.sum("ZW", 0), self.random.randint(1, 3)
        first, second = self.literals("XY"), self.literals("ZW")
        premises = [
            self.clause(first, f"$less(0,{self.written({**low, left: times})})"),
            self.clause(second, f"$less(0,{self.written({**high, right: -1})})"),
        ]
        total = {t: low.get(t, 0) + times * high.get(t, 0) for t in {**low, **high}}
        return premises, self.clause([*first, *second, ("$less(0,{})", [total])], **put)

    def superposition(self):
        left, right, put = self._unified()
        value, rest = self.sum("XY", 0), self.sum("ZW", 0)
        first, second = self.literals("XY"), self.literals("ZW")
        shape = self.random.choice(("p({})", "$less(0,{})", "f({}) != a"))
        premises = [
            self.clause(first, f"0 = {self.written({**value, left: -1})}"),
            self.clause([*second, (shape, [{**rest, right: 1}])]),
        ]
        total = {t: value.get(t, 0) + rest.get(t, 0) for t in {**value, **rest}}
        return premises, self.clause([*first, *second, (shape, [total])], **put)

    def gaussian_elimination(self):
        literals, value = self.literals("XYZ", 1), self.sum("YZ")
        premise = self.clause(literals, f"0 != {self.written({**value, 'X': -1})}")
        return [premise], self.clause(literals, X=self.written(value))

    def generalization(self):
        literals = self.literals("XYZ", 1)
        options = ["$sum(X,W)", "$sum(X,f(a))", "$sum(3,$uminus(X))", "$product(X,W)"]
        special = self.random.choice(options + ["$product(3,X)"] * (self.sort != "int"))
        return [self.clause(literals, X=special)], self.clause(literals)

    def quantifier_elimination(self):
        """X occurs only in bounds, and is put at one of them."""
        literals, limits = self.literals("YZ"), [self.sum("YZ") for _ in range(3)]
        shapes = ("$less({0},{1})", "$less({1},{0})", "~$less({0},{1})", "{0} = {1}")
        bounds = [(self.random.choice(shapes), [{"X": 1}, limit]) for limit in limits]
        return [self.clause(bounds + literals)], self.clause(
            bounds + literals, X=self.written(limits[0])
        )

    def abstraction(self):
        """Resolution, with a constraint in place of a unifier."""
        one, other = self.written(self.sum("XY")), self.written(self.sum("ZW"))
        first, second = self.literals("XY"), self.literals("ZW")
        premises = [self.clause(first, f"r(e,{one})"), self.clause(second, f"~r(V,{other})")]
        return premises, self.clause(first + second, f"{one} != {other}")

    def problem_text(self, rule):
        """The variables come in any order, as they do in Vampire's output."""
        return problem_text(
            *getattr(self, rule)(), self.sort, lambda names: self.random.sample(names, len(names))
        )


def _scaled(total, times):
    return {term: coefficient * times for term, coefficient in total.items()}
