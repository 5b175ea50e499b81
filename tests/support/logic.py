"""First-order logic done the slow and obvious way, as a judge of the engine.

It imports nothing from the product. Variables have names, nothing is shared or normalised, and
each connective is its truth table.
"""

from collections import namedtuple

# The kinds are "var", "function", "predicate", "$true", "$false", "=", "~", those of TRUTH_TABLES,
# and "!" and "?", whose name is that of their variable.
Tree = namedtuple("Tree", "kind name args", defaults=(None, ()))
TRUE, FALSE = Tree("$true"), Tree("$false")
QUANTIFIERS, APPLICATIONS = ("!", "?"), ("function", "predicate")
TRUTH_TABLES = {
    "&": lambda a, b: a and b,
    "|": lambda a, b: a or b,
    "=>": lambda a, b: not a or b,
    "<=": lambda a, b: a or not b,
    "<=>": lambda a, b: a == b,
    "<~>": lambda a, b: a != b,
    "~|": lambda a, b: not (a or b),
    "~&": lambda a, b: not (a and b),
}


def join(kind, *args):
    return Tree(kind, None, args)


def negation(formula):
    return join("~", formula)


def bind(quantifier, variables, body):
    for variable in reversed(variables):
        body = Tree(quantifier, variable, (body,))
    return body


def is_atom(tree):
    return tree.kind in ("predicate", "=")


def symbol(tree):
    return tree.kind, tree.name, len(tree.args)


def parts(tree, path=()):
    """Each subtree with its path, in the order of writing."""
    yield path, tree
    for place, arg in enumerate(tree.args):
        yield from parts(arg, (*path, place))


def replace_at(tree, path, new):
    if not path:
        return new
    args = list(tree.args)
    args[path[0]] = replace_at(args[path[0]], path[1:], new)
    return tree._replace(args=tuple(args))


def rewrite(tree, change):
    """Apply `change` to each subtree, from the leaves up."""
    return change(tree._replace(args=tuple(rewrite(arg, change) for arg in tree.args)))


def symbols(*trees):
    found = list(trees)
    for tree in found:
        found += tree.args
    return {symbol(tree) for tree in found if tree.kind in APPLICATIONS}


def free_variables(tree):
    if tree.kind == "var":
        return {tree.name}
    inner = set().union(*map(free_variables, tree.args))
    return inner - {tree.name} if tree.kind in QUANTIFIERS else inner


def closed(formula):
    return bind("!", sorted(free_variables(formula)), formula)


def plug(tree, variable, term):
    """Put a term for a free variable. The term's own variables may be captured."""
    if tree.kind == "var" or (tree.kind in QUANTIFIERS and tree.name == variable):
        return term if tree == Tree("var", variable) else tree
    return tree._replace(args=tuple(plug(arg, variable, term) for arg in tree.args))


def text(tree):
    """TPTP syntax."""
    kind, name, args = tree
    if kind == "~" and args[0].kind == "=":
        return " != ".join(map(text, args[0].args))
    shown = [text(arg) for arg in args]
    if kind in TRUTH_TABLES:
        return f"({f' {kind} '.join(shown)})"
    if kind in QUANTIFIERS:
        return f"{kind}[{name}]: {shown[0]}"
    if kind in ("~", "="):
        return f"~ {shown[0]}" if kind == "~" else " = ".join(shown)
    return f"{name}({','.join(shown)})" if args else name or kind


class Structure:
    """Meanings over 0 .. size-1. `cells` maps a symbol and its arguments to a value."""

    def __init__(self, size, cells):
        self.size, self.cells = size, cells

    def value(self, tree, scope):
        """The element that a term denotes, or whether a formula is true."""
        kind, name, args = tree
        if kind == "var":
            return scope[name]
        if kind in QUANTIFIERS:
            values = (self.value(args[0], {**scope, name: n}) for n in range(self.size))
            return all(values) if kind == "!" else any(values)
        if kind in ("&", "|"):
            values = (self.value(arg, scope) for arg in args)
            return all(values) if kind == "&" else any(values)
        values = tuple(self.value(arg, scope) for arg in args)
        if kind in APPLICATIONS:
            return self.look_up((symbol(tree), values))
        if kind in TRUTH_TABLES:
            return TRUTH_TABLES[kind](*values)
        if kind == "=":
            return values[0] == values[1]
        return not values[0] if kind == "~" else {"$true": True, "$false": False}[kind]

    def look_up(self, cell):
        return self.cells[cell]

    def satisfies(self, *formulas):
        return all(self.value(formula, {}) for formula in formulas)

    def __repr__(self):
        cells = [f"{name}{list(at)}={int(v)}" for ((_, name, _), at), v in self.cells.items()]
        return f"size {self.size}: {' '.join(cells)}"


class _OpenCellError(Exception):
    """Evaluation has come to a cell that has no value yet."""


class _OutOfWorkError(Exception):
    pass


class _Enumeration(Structure):
    """Tries every structure, but fills in only the cells that an evaluation looks at."""

    def __init__(self, size, work):
        super().__init__(size, {})
        self.work = work

    def look_up(self, cell):
        self.work -= 1
        if self.work < 0:
            raise _OutOfWorkError
        if cell not in self.cells:
            raise _OpenCellError(cell)
        return self.cells[cell]

    def can_fill(self, may_choose, test):
        """Whether some values for the cells of the symbols that we may choose pass the test."""
        try:
            return test()
        except _OpenCellError as missing:
            [cell] = missing.args
            if not may_choose(cell[0]):
                raise
        for value in range(self.size) if cell[0][0] == "function" else (False, True):
            self.cells[cell] = value
            if self.can_fill(may_choose, test):
                return True
        del self.cells[cell]
        return False

    def can_extend(self, new, formula):
        before = dict(self.cells)
        try:
            return self.can_fill(new.__contains__, lambda: self.satisfies(formula))
        finally:
            self.cells = before

    def refutes(self, premises, conclusion, new):
        return self.can_fill(
            lambda _: True,
            lambda: not self.can_extend(new, conclusion) and self.satisfies(*premises),
        )


def countermodel(premises, conclusion, new=frozenset(), sizes=(1, 2), work=30_000):
    """A model of the premises in which the conclusion fails whatever the `new` symbols mean.

    The premises must not hold those symbols. Cells that the model lacks may have any value. None
    means that there is no such model, or that `work` look-ups for each size found none.
    """
    if symbols(*premises) & new:
        raise ValueError("a symbol of the premises is not new")
    for size in sizes:
        search = _Enumeration(size, work)
        try:
            if search.refutes(premises, conclusion, new):
                return Structure(size, search.cells)
        except _OutOfWorkError:
            pass
    return None
