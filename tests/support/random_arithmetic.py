"""Random arithmetic steps, written both in TFF and in SMT-LIB.

An expression is a tuple: its operator, its sort ("o" for a formula), then its operands.
The SMT-LIB side defines each TPTP operator afresh, and shares no code with the engine.
"""

from fractions import Fraction

SORTS = ("int", "rat", "real")
CONSTANTS = {sort: [f"{letter}_{sort}" for letter in "abcde"] for sort in SORTS}
DIVISIONS = [f"{part}_{way}" for part in ("quotient", "remainder") for way in "etf"]
ROUNDINGS = ["floor", "ceiling", "truncate", "round"]
COMPARISONS = {"less": "<", "lesseq": "<=", "greater": ">", "greatereq": ">="}
CONNECTIVES = {"&": "and", "|": "or", "=>": "=>", "<=>": "=", "=": "="}
KINDS = ("linear", "lattice", "operators", "functions", "nonlinear", "quantified")
LINEAR_KINDS = KINDS[:4]


class Generator:
    """One step of a kind. "operators" and "functions" are linear too: each divisor is a numeral."""

    def __init__(self, random, kind):
        self.random, self.kind = random, kind
        self.sort = random.choice(("int", *SORTS))
        self.width = random.choice((2, 3, 4) if kind == "linear" else (1, 2, 2, 3))
        self.variables = []
        self.reusable = {sort: [] for sort in SORTS}

    def numeral(self, sort, low=-6, high=6):
        below = 1 if sort == "int" else self.random.choice((1, 1, 2, 4, 5))
        return ("numeral", sort, Fraction(self.random.randint(low, high), below))

    def leaf(self, sort):
        own = [each for each in self.variables if each[1] == sort]
        if own and self.random.random() < 0.6:
            return self.random.choice(own)
        return ("name", sort, self.random.choice(CONSTANTS[sort][: self.width]))

    def term(self, sort, depth):
        random = self.random
        if self.reusable[sort] and not self.variables and random.random() < 0.3:
            return random.choice(self.reusable[sort])
        if not depth:
            return self.numeral(sort) if random.random() < 0.25 else self.leaf(sort)
        term = self.application(sort, depth - 1)
        self.reusable[sort] += [] if self.variables else [term]
        return term

    def application(self, sort, depth):
        random, kind = self.random, self.kind
        options = ["sum", "sum", "difference", "scale", "scale", "uminus"]
        options += ["division", "division", "rounding", "abs", "convert", "ite"] * (
            kind in ("operators", "nonlinear")
        )
        options += ["f"] * 5 * (kind == "functions") + ["product"] * 7 * (kind == "nonlinear")
        choice, first = random.choice(options), self.term(sort, random.randint(0, depth))
        if choice in ("sum", "difference", "product"):
            return (choice, sort, first, self.term(sort, random.randint(0, depth)))
        if choice == "scale":
            return ("product", sort, self.numeral(sort), first)
        if choice == "division":
            name = random.choice(DIVISIONS + ["quotient"] * 3 * (sort != "int"))
            if name == "quotient" and sort == "rat" and random.random() < 0.3:
                first = self.term("int", depth)
            is_free = kind == "nonlinear" and random.random() < 0.5
            divisor = self.term(first[1], 0) if is_free else self.numeral(first[1], -4, 4)
            return (name, sort, first, divisor)
        if choice == "convert":
            other = random.choice(SORTS[:2] if sort == "rat" else SORTS)
            return (f"to_{sort}", sort, self.term(other, depth))
        if choice == "ite":
            return ("ite", sort, self.atom(0), first, self.term(sort, depth))
        return (random.choice(ROUNDINGS) if choice == "rounding" else choice, sort, first)

    def atom(self, depth=2):
        random, sort = self.random, self.sort
        left = self.term(sort, random.randint(min(depth, 1), depth))
        if self.kind == "functions" and random.random() < 0.15:
            return ("p", "o", left)
        if self.kind == "operators" and random.random() < 0.1:
            return ("is_int" if sort == "real" else random.choice(("is_int", "is_rat")), "o", left)
        right = self.term(sort, random.randint(0, depth))
        return (random.choice([*COMPARISONS, "=", "=", "distinct"]), "o", left, right)

    def formula(self):
        chance = self.random.random()
        if chance < 0.2:
            return (self.random.choice(("&", "|", "|", "=>", "<=>")), "o", self.atom(), self.atom())
        return ("~", "o", self.atom()) if chance < 0.35 else self.atom()

    def quantified(self):
        names = self.random.choice((["X"], ["X"], ["X", "Y"]))
        self.variables = [("name", self.sort, name) for name in names]
        formula = (self.random.choice(("|", "|", "=>", "&")), "o", self.formula(), self.atom())
        for name in names:
            formula = (self.random.choice("!!?"), "o", name, self.sort, formula)
        self.variables = []
        return formula

    def lattice(self):
        """Dense equations, thin strips and congruences, where rational solutions do not help."""
        random, premises = self.random, []
        names = [("name", "int", name) for name in CONSTANTS["int"][: random.randint(2, 5)]]
        for _ in range(random.randint(2, 5)):
            total, low = self.numeral("int"), self.numeral("int", -20, 20)
            for name in names:
                total = (
                    "sum",
                    "int",
                    total,
                    ("product", "int", self.numeral("int", -12, 12), name),
                )
            high = ("sum", "int", low, self.numeral("int", 2, 5))
            strip = ("&", "o", ("less", "o", low, total), ("less", "o", total, high))
            rest = ("remainder_e", "int", total, self.numeral("int", 2, 9))
            congruence = ("=", "o", rest, self.numeral("int", 0, 1))
            options = [("=", "o", total, low), ("less", "o", total, low), strip, strip, congruence]
            premises.append(random.choice(options))
        return premises[1:], ("~", "o", premises[0])

    def step(self):
        """Premises and a conclusion. Half of the steps come close to a sum of their premises."""
        random, sort = self.random, self.sort
        if self.kind == "lattice":
            return self.lattice()
        if self.kind == "quantified":
            return [self.quantified(), self.formula()], random.choice(
                (self.atom, self.quantified)
            )()
        if random.random() < 0.5:
            return [self.formula() for _ in range(random.randint(0, 6))], self.formula()
        premises, sides = [], [self.numeral(sort, 0, 0), self.numeral(sort, -1, 1)]
        for _ in range(random.randint(1, 4)):
            pair = self.term(sort, 2), self.term(sort, 1)
            premises.append((random.choice(("less", "lesseq", "=")), "o", *pair))
            is_free = self.kind == "nonlinear" and random.random() < 0.3
            times = self.leaf(sort) if is_free else self.numeral(sort, 0, 5)
            premises += [("greater", "o", times, self.numeral(sort, -1, 1))] * is_free
            sides = [("sum", sort, s, ("product", sort, times, t)) for s, t in zip(sides, pair)]
        return premises, (random.choice(("less", "lesseq")), "o", *sides)


def tff(expression):
    name, sort, *args = expression
    if name == "name":
        return args[0]
    if name == "numeral":
        value = args[0]
        written = {"rat": f"{value.numerator}/{value.denominator}", "real": f"{value * 100}.0e-2"}
        return written.get(sort, str(value))
    if name in ("!", "?"):
        return f"({name}[{args[0]}:${args[1]}]: {tff(args[2])})"
    parts = list(map(tff, args))
    if name in CONNECTIVES or name == "~":
        return f"(~ {parts[0]})" if name == "~" else f"({parts[0]} {name} {parts[1]})"
    word = f"{name}_{args[0][1]}" if name in ("f", "p") else f"${name}"
    return f"{word}({','.join(parts)})"


def tff_problem(premises, conclusion):
    types = [(name, f"${sort}") for sort in SORTS for name in CONSTANTS[sort]]
    types += [(f"f_{sort}", f"${sort} > ${sort}") for sort in SORTS]
    types += [(f"p_{sort}", f"${sort} > $o") for sort in SORTS]
    lines = [f"tff(a{n}, axiom, {tff(each)})." for n, each in enumerate(premises)]
    lines.append(f"tff(c, conjecture, {tff(conclusion)}).")
    used = "".join(lines)
    return "\n".join([f"tff({n}, type, {n}: {t})." for n, t in types if n in used] + lines)


def smt_sort(sort):
    return {"int": "Int", "o": "Bool"}.get(sort, "Real")


def smt_number(value, sort):
    if isinstance(value, bool):
        return str(value).lower()
    size = abs(value.numerator)
    size = size if sort == "int" else f"(/ {size}.0 {value.denominator}.0)"
    return f"(- {size})" if value < 0 else str(size)


def smt(expression):
    name, sort, *args = expression
    if name in ("name", "numeral"):
        return args[0] if name == "name" else smt_number(args[0], sort)
    if name in ("!", "?"):
        binder = "forall" if name == "!" else "exists"
        return f"({binder} (({args[0]} {smt_sort(args[1])})) {smt(args[2])})"
    plain = {"sum": "+", "difference": "-", "uminus": "-", "product": "*", "~": "not"}
    plain.update({**COMPARISONS, **CONNECTIVES, "ite": "ite", "distinct": "distinct"})
    return f"({plain.get(name) or f'{name}_{args[0][1]}'} {' '.join(map(smt, args))})"


def smt_prelude():
    """Division by zero, and the way that a half is rounded, are uninterpreted."""
    lines = [
        "(define-fun down ((x Real)) Int (to_int x))",
        "(define-fun up ((x Real)) Int (- (to_int (- x))))",
        "(define-fun inward ((x Real)) Int (ite (< x 0.0) (up x) (down x)))",
    ]
    for sort in SORTS:
        own, is_int = smt_sort(sort), sort == "int"
        x, y, back = ("(to_real x)", "(to_real y)", "{}") if is_int else ("x", "y", "(to_real {})")
        half = f"(- {x} (to_real (down {x})))"
        nearest = f"(ite (or (> {half} 0.5) (and (= {half} 0.5) (rises_{sort} x))) (up x) (down x))"
        whole = dict(zip(ROUNDINGS, ("(down x)", "(up x)", "(inward x)", nearest)))
        unary = {name: (own, "x" if is_int else back.format(b)) for name, b in whole.items()}
        unary.update(abs=(own, f"(ite (< {x} 0.0) (- x) x)"), is_rat=("Bool", "true"))
        unary.update(to_int=("Int", "x" if is_int else "(down x)"), to_real=("Real", x))
        unary.update(to_rat=("Real", x), is_int=("Bool", "true" if is_int else "(is_int x)"))
        lines.append(f"(declare-fun rises_{sort} ({own}) Bool)")
        for name, (result, body) in unary.items():
            lines.append(f"(define-fun {name}_{sort} ((x {own})) {result} {body})")
        if is_int:
            floor = "(ite (> y 0) (div x y) (div (- x) (- y)))"
            quotients = {
                "e": "(div x y)",
                "f": floor,
                "t": "(ite (< x 0) (- (div (- x) y)) (div x y))",
            }
        else:
            euclid = "(ite (> y 0.0) (down (/ x y)) (up (/ x y)))"
            quotients = {"e": euclid, "f": "(down (/ x y))", "t": "(inward (/ x y))"}
        binary = {"quotient": ("Real", f"(/ {x} {y})")}
        for way, quotient in quotients.items():
            binary[f"quotient_{way}"] = own, back.format(quotient)
            binary[f"remainder_{way}"] = own, f"(- x (* y {back.format(quotient)}))"
        for name, (result, body) in binary.items():
            lines.append(f"(declare-fun {name}_{sort}_zero ({own}) {result})")
            body = f"(ite (= {y} 0.0) ({name}_{sort}_zero x) {body})"
            lines.append(f"(define-fun {name}_{sort} ((x {own}) (y {own})) {result} {body})")
    return "\n".join(lines)


def smt_symbols(tables=None):
    """Declares the symbols; or defines them by a model's tables, which are keyed by name."""
    lines = []
    for sort in SORTS:
        symbols = [(name, sort, 0) for name in CONSTANTS[sort]]
        for name, result, arity in [*symbols, (f"f_{sort}", sort, 1), (f"p_{sort}", "o", 1)]:
            if tables is None:
                lines.append(f"(declare-fun {name} ({smt_sort(sort) * arity}) {smt_sort(result)})")
                continue
            body = smt_number(False if result == "o" else 0, result)
            for at, value in tables.get(name, {}).items():
                given = smt_number(value, result)
                body = f"(ite (= x {smt_number(at[0], sort)}) {given} {body})" if at else given
            parameter = f"(x {smt_sort(sort)})" * arity
            lines.append(f"(define-fun {name} ({parameter}) {smt_sort(result)} {body})")
    return "\n".join(lines)
