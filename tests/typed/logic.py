"""TFF read, type-checked and evaluated without any of the product's code, to compare it with.

An expression is a tuple: (VARIABLE, name), (APPLY, name, *arguments), (connective, *parts),
(quantifier, variable, sort, body) or ("$let", definitions, body). Types are expressions too.
"""

import random
import re

VARIABLE, APPLY = "variable", "apply"
INDIVIDUAL, BOOLEAN, TYPE = ((APPLY, name) for name in ("$i", "$o", "$tType"))
CONNECTIVES = {
    "&": lambda a, b: a and b,
    "|": lambda a, b: a or b,
    "=>": lambda a, b: b or not a,
    "<=": lambda a, b: a or not b,
    "<=>": lambda a, b: a == b,
    "<~>": lambda a, b: a != b,
    "~|": lambda a, b: not (a or b),
    "~&": lambda a, b: not (a and b),
}
TOKEN = re.compile(r"[%#].*|'[^']*'|\$?\w+|<=>|<~>|=>|<=|!=|:=|!>|~[|&]|\S")


class IllTypedError(Exception):
    pass


class TooDearError(Exception):
    """The evaluation would take too long."""


def tokens_of(text):
    return [token for token in TOKEN.findall(text) if token[0] not in "%#"]


class Parser:
    def __init__(self, tokens):
        self.rest = ["", *reversed(tokens)]

    def takes(self, token):
        return self.rest[-1] == token and bool(self.rest.pop())

    def expect(self, token):
        if not self.takes(token):
            raise SyntaxError(f"{token} expected before {self.rest[:-6:-1]}")

    def listed(self, read, closer):
        items = [read()]
        while self.takes(","):
            items.append(read())
        self.expect(closer)
        return items

    def formula(self):
        result = self.unit()
        while self.rest[-1] in CONNECTIVES:
            result = (self.rest.pop(), result, self.unit())
        return result

    def unit(self):
        if self.takes("~"):
            return ("~", self.unit())
        if self.rest[-1] in ("!", "?"):
            quantifier, variables, result = self.rest.pop(), self.variables(), self.unit()
            for name, sort in reversed(variables):
                result = (quantifier, name, sort, result)
            return result
        left = self.operand()
        if self.takes("="):
            return ("=", left, self.operand())
        return ("~", ("=", left, self.operand())) if self.takes("!=") else left

    def variables(self):
        self.expect("[")
        found = self.listed(
            lambda: (self.rest.pop(), self.operand() if self.takes(":") else INDIVIDUAL), "]"
        )
        self.expect(":")
        return found

    def operand(self):
        if self.rest[-1] in ("~", "!", "?"):
            return self.unit()
        if self.takes("("):
            (inner,) = self.listed(self.formula, ")")
            return inner
        name = self.rest.pop()
        if name == "$let":
            return self.let()
        if name[0].isupper():
            return (VARIABLE, name)
        if not re.match(r"[a-z$']", name):
            raise SyntaxError(f"{name} is no term")
        return (APPLY, name, *(self.listed(self.formula, ")") if self.takes("(") else ()))

    def let(self):
        def several(read):
            found = self.listed(read, "]") if self.takes("[") else [read()]
            self.expect(",")
            return found

        def definition():
            head = self.operand()
            self.expect(":=")
            return head[1], [name for _, name in head[2:]], self.formula()

        self.expect("(")
        types = dict(several(self.declaration))
        definitions = [(*each, types[each[0]]) for each in several(definition)]
        return ("$let", definitions, *self.listed(self.formula, ")"))

    def declaration(self):
        """A name and its type: the type variables, and the sorts of the arguments and the value."""
        if self.takes("("):
            return self.listed(self.declaration, ")")[0]
        name = self.rest.pop()
        self.expect(":")
        variables = [name for name, _ in self.variables()] if self.takes("!>") else []
        numbered = {variable: (VARIABLE, f"#{n}") for n, variable in enumerate(variables)}
        sorts = [_instantiated(sort, numbered) for sort in self.sorts()]
        return name, ([variable for _, variable in numbered.values()], sorts)

    def sorts(self):
        found = self.sorts() if self.takes("(") else None
        if found:
            self.expect(")")
        found = found or [self.operand()]
        return found + self.sorts() if self.takes("*") or self.takes(">") else found


def read(text):
    parser = Parser(tokens_of(text))
    formula = parser.formula()
    if parser.rest != [""]:
        raise SyntaxError(text)
    return formula


def _instantiated(sort, types):
    if sort[0] == VARIABLE:
        return types.get(sort[1], sort)
    return (*sort[:2], *[_instantiated(part, types) for part in sort[2:]])


def sort_of(expression, signature, scope):
    """Raises IllTypedError. An undeclared word without arguments is taken for a proposition."""
    kind, *parts = expression

    def require(part, sort, inner=scope):
        if sort_of(part, signature, inner) != sort:
            raise IllTypedError(f"{part} is no {sort}")

    if kind == VARIABLE:
        if parts[0] not in scope:
            raise IllTypedError(f"{parts[0]} is free")
        return scope[parts[0]]
    if kind in "!?":
        name, sort, body = parts
        if sort != TYPE:
            require(sort, TYPE)
        require(body, BOOLEAN, {**scope, name: sort})
    elif kind == "$let":
        for _, variables, value, (_, sorts) in parts[0]:
            require(value, sorts[-1], {**scope, **dict(zip(variables, sorts))})
        return sort_of(parts[1], {**signature, **{d[0]: d[3] for d in parts[0]}}, scope)
    elif kind == "=" or parts[0] == "$ite":
        sort = sort_of(parts[-1], signature, scope)
        require(parts[-2], sort if sort != TYPE else None)
        if kind == APPLY:
            require(parts[1], BOOLEAN)
            return sort
    elif kind == APPLY:
        name, *arguments = parts
        variables, sorts = signature.get(name, ([], [TYPE if name in ("$i", "$o") else BOOLEAN]))
        types = dict(zip(variables, arguments))
        wanted = [TYPE] * len(variables) + [_instantiated(sort, types) for sort in sorts]
        if len(wanted) != len(arguments) + 1:
            raise IllTypedError(f"{name} has another arity")
        for argument, sort in zip(arguments, wanted):
            require(argument, sort)
        return wanted[-1]
    else:
        for part in parts:
            require(part, BOOLEAN)
    return BOOLEAN


class Structure:
    """A random one, whose tables are filled in as they are read.

    Its types are the named sorts; a type constructor gives one of those.
    """

    def __init__(self, signature, seed, largest=3, work=200_000):
        self.signature, self.random, self.work = signature, random.Random(seed), work
        named = [name for name, type_ in signature.items() if type_ == ([], [TYPE])]
        self.domains = {n: range(self.random.randint(1, largest)) for n in ["$i", *named]}
        self.domains["$o"] = (False, True)
        self.domains["$tType"] = list(self.domains)
        self.truth = self.random.choice((0.2, 0.5, 0.8))
        self.tables = {"$true": {(): True}, "$false": {(): False}}

    def entry(self, name, point):
        if name in self.domains and name not in self.tables:
            return name
        table = self.tables.setdefault(name, {})
        if point not in table:
            variables, sorts = self.signature.get(name, ([], [BOOLEAN]))
            sort = self.value(sorts[-1], dict(zip(variables, point)))
            is_true = self.random.random() < self.truth
            table[point] = is_true if sort == "$o" else self.random.choice(self.domains[sort])
        return table[point]

    def value(self, expression, scope):
        """`scope` has the values of variables, and the functions that $let defines."""
        kind, *parts = expression
        self.work -= 1
        if self.work < 0:
            raise TooDearError
        if kind == VARIABLE:
            return scope[parts[0]]
        if kind in "!?":
            name, sort, body = parts
            domain = self.domains[self.value(sort, scope)]
            cases = (self.value(body, {**scope, name: element}) for element in domain)
            return all(cases) if kind == "!" else any(cases)
        if kind == "$let":
            local = {name: self.function(names, v, scope) for name, names, v, _ in parts[0]}
            return self.value(parts[1], {**scope, **local})
        values = tuple(self.value(part, scope) for part in parts[kind == APPLY :])
        if kind != APPLY:
            if kind in CONNECTIVES:
                return CONNECTIVES[kind](*values)
            return not values[0] if kind == "~" else values[0] == values[1]
        if parts[0] == "$ite":
            return values[1] if values[0] else values[2]
        return scope[parts[0]](values) if parts[0] in scope else self.entry(parts[0], values)

    def function(self, variables, value, scope):
        return lambda point: self.value(value, {**scope, **dict(zip(variables, point))})

    def holds(self, formula):
        return self.value(read(formula) if isinstance(formula, str) else formula, {})
