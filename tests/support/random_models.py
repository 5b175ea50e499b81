"""Random problems and partial models in every format, with verdicts that share no code with ours.

The verdict comes from trying every completion with a plain recursive evaluator. A formula or term
is a tuple that starts with its connective or symbol; a variable is a string.
"""

import random
from itertools import product

from support.logic import TRUTH_TABLES
from support.proofs import BAD, GOOD, UNDECIDED

MOST_COMPLETIONS = 64


class Case:
    def __init__(self, seed):
        self.random = chance = random.Random(seed)
        self.is_typed = chance.random() < 0.5
        self.sorts = ["s", "t"] if self.is_typed else ["$i"]
        self.sizes = {sort: chance.randint(1, 3) for sort in self.sorts}
        self.sizes["$o"] = 2
        self.format = chance.choice(["vampire", "promoted" if self.is_typed else "old", "present"])
        self.argument_sorts = self.sorts * 2 + ["$o"] * self.is_typed
        self.types = {f"c{n}": ((), sort) for n, sort in enumerate(self.sorts)}
        for name, arity in (("f", 1), ("g", 2), ("o", 0), ("p", 1), ("r", 2)):
            arguments = tuple(chance.choice(self.argument_sorts) for _ in range(arity))
            self.types[name] = arguments, chance.choice(self.sorts) if name in "fg" else "$o"
        self.tables = {
            name: {at: chance.randrange(self.sizes[sort]) for at in self.points(arguments)}
            for name, (arguments, sort) in self.types.items()
        }
        self.variables = 0
        self.axioms = [self.leaning(True) for _ in range(chance.randint(1, 3))]
        self.conjectures = [self.leaning(False) for _ in range(chance.choice([0, 1, 1, 2]))]
        self.missing = self.some_entries()

    def points(self, sorts):
        return list(product(*[range(self.sizes[sort]) for sort in sorts]))

    def some_entries(self):
        entries = [(name, at) for name, table in self.tables.items() for at in table]
        chosen, completions = [], 1
        for name, at in self.random.sample(entries, self.random.choice([0, 2, 4, 6])):
            completions *= self.sizes[self.types[name][1]]
            if completions <= MOST_COMPLETIONS:
                chosen.append((name, at))
        return chosen

    def leaning(self, value):
        """A closed formula that most often has the value in the whole tables."""
        formula = self.formula({}, 4)
        is_kept = self.value(formula, {}) == value
        return formula if is_kept == (self.random.random() < 0.85) else ("~", formula)

    def formula(self, scope, depth):
        chance = self.random
        roll = chance.random() if depth > 0 else 1
        if roll < 0.35:
            self.variables += 1
            name, sort = f"V{self.variables % 4}", chance.choice(self.argument_sorts)
            return chance.choice("!?"), name, sort, self.formula({**scope, name: sort}, depth - 1)
        if roll < 0.75:
            parts = [self.formula(scope, depth - 1) for _ in range(2)]
            return (chance.choice(list(TRUTH_TABLES)), *parts)
        if roll < 0.8:
            return "~", self.formula(scope, depth - 1)
        if chance.random() < 0.3:
            sort = chance.choice(self.sorts)
            return "=", self.term(sort, scope, 2), self.term(sort, scope, 1)
        return self.applied(chance.choice("oprr"), scope, 2)

    def applied(self, name, scope, depth):
        return (name, *[self.term(sort, scope, depth - 1) for sort in self.types[name][0]])

    def term(self, sort, scope, depth):
        chance = self.random
        variables = [name for name in scope if scope[name] == sort]
        if variables and chance.random() < 0.65:
            return chance.choice(variables)
        if self.is_typed and depth > 0 and chance.random() < 0.1:
            branches = [self.term(sort, scope, depth - 1) for _ in range(2)]
            return ("$ite", self.formula(scope, 1), *branches)
        names = [n for n, (of, to) in self.types.items() if to == sort and (depth > 0 or not of)]
        return self.applied(chance.choice(names), scope, depth)

    def value(self, tree, values):
        if isinstance(tree, str):
            return values[tree]
        head = tree[0]
        if head in ("!", "?"):
            _, name, sort, body = tree
            cases = (self.value(body, {**values, name: n}) for n in range(self.sizes[sort]))
            return all(cases) if head == "!" else any(cases)
        args = tuple([self.value(arg, values) for arg in tree[1:]])
        if head in TRUTH_TABLES:
            return TRUTH_TABLES[head](*args)
        if head in self.tables:
            return self.tables[head][args]
        return (
            not args[0] if head == "~" else args[0] == args[1] if head == "=" else args[2 - args[0]]
        )

    def exit_code(self):
        """Call after `model`: it overwrites the missing entries."""
        works = set()
        for values in self.points([self.types[name][1] for name, _ in self.missing]):
            for (name, at), value in zip(self.missing, values):
                self.tables[name][at] = value
            is_refuted = not (self.conjectures and all(self.value(c, {}) for c in self.conjectures))
            works.add(is_refuted and all(self.value(axiom, {}) for axiom in self.axioms))
        return UNDECIDED if len(works) == 2 else GOOD if True in works else BAD

    def text(self, tree):
        if isinstance(tree, str):
            return tree
        head = tree[0]
        if head in ("!", "?"):
            return f"({head}[{self.bound(tree[1], tree[2])}]: {self.text(tree[3])})"
        args = list(map(self.text, tree[1:]))
        if head == "=" or head in TRUTH_TABLES:
            return f"({args[0]} {head} {args[1]})"
        return f"(~ {args[0]})" if head == "~" else applied(head, args)

    def bound(self, name, sort):
        return f"{name}:{sort}" if self.is_typed else name

    def problem(self):
        lines = [f"tff(d, type, {sort}: $tType)." for sort in self.sorts]
        for name, (arguments, sort) in self.types.items():
            domain = f"({' * '.join(arguments)}) > " if arguments else ""
            lines.append(f"tff(d, type, {name}: {domain}{sort}).")
        language, lines = ("tff", lines) if self.is_typed else ("fof", [])
        for role, formulas in (("axiom", self.axioms), ("conjecture", self.conjectures)):
            lines += [
                f"{language}({role}{n}, {role}, {self.text(f)})." for n, f in enumerate(formulas)
            ]
        return "\n".join(lines) + "\n"

    def element(self, sort, n):
        if sort == "$o":
            return ("$false", "$true")[n]
        if self.format == "promoted":
            return f"to_{sort}(d_{sort}{n})"
        if self.format == "vampire":
            is_named = self.tables[f"c{self.sorts.index(sort)}"][()] == n
            if is_named and (f"c{self.sorts.index(sort)}", ()) not in self.missing:
                return f"c{self.sorts.index(sort)}"
            return f"'fmb_{sort}_{n + 1}'"
        return f"{sort}{n}" if self.is_typed else f'"{n + 1}"'

    def domain(self, sort):
        elements = range(self.sizes[sort])
        if self.format != "promoted":
            listed = " | ".join(f"X = {self.element(sort, n)}" for n in elements)
            return f"(![{self.bound('X', sort)}]: ({listed}))"
        listed = " | ".join(f"D = d_{sort}{n}" for n in elements)
        return (
            f"(![X:{sort}]: ?[D:d_{sort}]: X = to_{sort}(D)) & (![D:d_{sort}]: ({listed})) & "
            f"(![D:d_{sort},E:d_{sort}]: (to_{sort}(D) = to_{sort}(E) => D = E))"
        )

    def entry(self, name, arguments, value):
        term, sort = applied(name, arguments), self.types[name][1]
        if sort != "$o":
            return "({} = {})".format(*self.random.sample([term, self.element(sort, value)], 2))
        if self.format == "old":
            return f"({term} <=> {self.element(sort, value)})"
        return term if value else f"~ {term}"

    def table(self, name):
        """Its entries: one by one, a row at a time, under guards, or as one definition."""
        sorts, sort = self.types[name]
        known = {at: v for at, v in self.tables[name].items() if (name, at) not in self.missing}
        variables = [f"X{n}" for n in range(len(sorts))]
        bound = ",".join(map(self.bound, variables, sorts))

        def is_one_of(points):
            cases = [
                " & ".join(f"{x} = {self.element(s, n)}" for x, s, n in zip(variables, sorts, at))
                for at in points
            ]
            return "(" + (" | ".join(f"({case})" for case in cases) or "$false") + ")"

        def where(value):
            return is_one_of([at for at in known if known[at] == value])

        style, values = self.random.randrange(4) if sorts else 0, range(self.sizes[sort])
        if style == 3 and len(known) == len(self.tables[name]):
            if sort == "$o":
                value = self.random.randrange(2)
                head = ("~ ", "")[value] + applied(name, variables)
                guard = self.random.choice([where(value), f"~ {where(1 - value)}"])
                return [f"(![{bound}]: ({head} <=> {guard}))"]
            cases = " | ".join(f"({where(v)} & Y = {self.element(sort, v)})" for v in values)
            head = applied(name, variables)
            return [f"(![{bound},{self.bound('Y', sort)}]: (({head} = Y) <=> ({cases})))"]
        if style == 2:
            return [
                f"(![{bound}]: ({where(v)} => {self.entry(name, variables, v)}))" for v in values
            ]
        entries = []
        for at, value in known.items():
            names = list(map(self.element, sorts, at))
            if style and all(known.get((n, *at[1:])) == value for n in range(self.sizes[sorts[0]])):
                row = self.entry(name, ["X", *names[1:]], value)
                entries.append(f"(![{self.bound('X', sorts[0])}]: {row})")
            else:
                entries.append(self.entry(name, names, value))
        return entries

    def model(self):
        parts = [("fi_domain", self.domain(sort)) for sort in self.sorts]
        for name, (_, sort) in self.types.items():
            role = "fi_predicates" if sort == "$o" else "fi_functors"
            parts.append((role, " & ".join(self.table(name)) or "$true"))
        self.random.shuffle(parts)
        if self.format != "old":
            parts = [
                ("axiom" if self.format == "vampire" else "interpretation", p) for _, p in parts
            ]
        language = "tff" if self.is_typed or self.format == "vampire" else "fof"
        return marked("".join(f"{language}(m, {role}, ({part})).\n" for role, part in parts))


def applied(name, arguments):
    return f"{name}({','.join(arguments)})" if arguments else name


def marked(statements):
    return f"% SZS output start FiniteModel\n{statements}% SZS output end FiniteModel\n"
