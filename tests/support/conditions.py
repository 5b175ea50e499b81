"""Finds the conditions of a source file, and gives each way to weaken one a lasting key."""

import ast
import hashlib
from collections import Counter, namedtuple

REFUSING_CALLS = ("fail", "too_deep", "give_up")
CHECKING_CALLS = ("agree", "enter", "expect", "require", "_require", "certify", "_declare")
BOOLEAN_CALLS = ("all", "any", "isinstance", "hasattr", "isdisjoint", "issuperset")
BOUNDARIES = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
# The changes other than True and False.
ANY, BOUNDARY, OMITTED, WITHOUT = "any", "boundary", "omitted", "without member "
TEXT_WIDTH = 60

Mutant = namedtuple("Mutant", "key text path function definition node change")


def functions(tree):
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.ClassDef):
            for name, method in functions(node):
                yield f"{node.name}.{name}", method


def called(node):
    if not isinstance(node, ast.Call):
        return ""
    return getattr(node.func, "attr", None) or getattr(node.func, "id", "")


def refuses(statement):
    if not isinstance(statement, (ast.Return, ast.Expr)):
        return isinstance(statement, ast.Raise)
    value = statement.value
    return getattr(value, "value", None) is False or called(value) in REFUSING_CALLS


def is_negation(node):
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)


def is_boolean(node):
    if isinstance(node, ast.BoolOp):
        return isinstance(node.op, ast.And) or any(map(is_boolean, node.values))
    return is_negation(node) or isinstance(node, ast.Compare) or called(node) in BOOLEAN_CALLS


def parts(test, value, is_covered=False):
    """The parts of a test, each with the constant that moves the whole towards `value`."""
    if is_negation(test):
        return parts(test.operand, not value, is_covered)
    if not isinstance(test, ast.BoolOp):
        return [] if is_covered or isinstance(test, ast.Constant) else [(test, value)]
    # Where one operand would decide the whole, all of them give the same mutant.
    decides = isinstance(test.op, ast.Or) == value
    whole = [(test, value)] if decides and not is_covered else []
    return whole + [part for each in test.values for part in parts(each, value, decides)]


def tests_in(node):
    """The tests of one node, each with a value to move it towards."""
    if isinstance(node, ast.If) and refuses(node.body[-1]):
        return [(node.test, False)]
    if isinstance(node, (ast.If, ast.IfExp)):
        return [(node.test, True), (node.test, False)]
    if isinstance(node, ast.While) and isinstance(node.test, ast.BoolOp):
        return [(node.test, True)] if isinstance(node.test.op, ast.And) else []
    if isinstance(node, ast.comprehension):
        return [(test, True) for test in node.ifs]
    if called(node) in ("all", "any") and isinstance(node.args[0], ast.GeneratorExp):
        element = node.args[0].elt
        return [(element, True), (element, False)] if isinstance(element, ast.BoolOp) else []
    if isinstance(node, (ast.Return, ast.Assign, ast.AugAssign)):
        values = node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]
        return [(each, value) for each in values if is_boolean(each) for value in (True, False)]
    return []


def has_boundary(node):
    """One more or less is nothing to a limit, which is a named constant, or to a deadline."""
    if not isinstance(node, ast.Compare) or type(node.ops[-1]) not in BOUNDARIES:
        return False
    sides = [node.left, *node.comparators]
    return not any(
        getattr(side, "id", "").isupper()
        or called(side) == "monotonic"
        or (isinstance(side, ast.Constant) and (isinstance(side.value, str) or side.value > 9))
        for side in sides
    )


def changes_in(node):
    """Each whole condition of one node, a part of it, and what becomes of the part."""
    found = [(test, *part) for test, value in tests_in(node) for part in parts(test, value)]
    if called(node) == "all":
        found.append((node, node, ANY))
    if has_boundary(node):
        found.append((node, node, BOUNDARY))
    if isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
        members = getattr(node.comparators[-1], "elts", [])
        found += [(node, node, f"{WITHOUT}{place}") for place, _ in enumerate(members, 1)]
    if isinstance(node, ast.Expr) and called(node.value).startswith(CHECKING_CALLS):
        found.append((node.value, node.value, OMITTED))
    return found


def changed(node, change):
    if change == ANY:
        return ast.Call(ast.Name("any", ast.Load()), node.args, [])
    if change == BOUNDARY:
        last = BOUNDARIES[type(node.ops[-1])]()
        return ast.Compare(node.left, [*node.ops[:-1], last], node.comparators)
    if str(change).startswith(WITHOUT):
        members = list(node.comparators[-1].elts)
        del members[int(change[len(WITHOUT) :]) - 1]
        return ast.Compare(node.left, node.ops, [ast.Tuple(members, ast.Load())])
    return ast.Constant(None if change == OMITTED else change)


def shape(node, spell, marked=None):
    """A syntax tree as data, the same in each version of Python. `spell` renames variables."""
    if isinstance(node, list):
        return [shape(each, spell, marked) for each in node]
    if isinstance(node, (ast.Name, ast.arg)):
        found = spell(node.id if isinstance(node, ast.Name) else node.arg)
    elif isinstance(node, ast.Constant) or not isinstance(node, ast.AST):
        found = ascii(getattr(node, "value", node))
    elif type(node).__name__ == "Index":
        return shape(node.value, spell, marked)
    else:
        fields = [value for name, value in ast.iter_fields(node) if name != "ctx"]
        found = [type(node).__name__, *shape(fields, spell, marked)]
    return ["here", found] if node is marked else found


def in_reading_order(nodes):
    return sorted(nodes, key=lambda node: (node.lineno, node.col_offset))


def origins(definition):
    """For each local, what it is first given. That stands for its name, which may change."""
    bindings = {}
    for node in ast.walk(definition):
        if isinstance(node, ast.arguments):
            given, names = None, [each for each in ast.walk(node) if isinstance(each, ast.arg)]
        else:
            given = getattr(node, "iter", None) or getattr(node, "value", None)
            targets = getattr(node, "targets", None) or [getattr(node, "target", ast.Pass())]
            inside = [each for target in targets for each in ast.walk(target)]
            names = [n for n in inside if isinstance(n, ast.Name) and type(n.ctx) is ast.Store]
        bindings.update({name: (place, given) for place, name in enumerate(names)})
    first = {}
    for name in in_reading_order(bindings):
        first.setdefault(getattr(name, "id", None) or name.arg, bindings[name])
    return {
        name: [place, shape(given, lambda word: "" if word in first else word)]
        for name, (place, given) in first.items()
    }


def text_of(node, lines):
    spanned = lines[node.lineno - 1 : node.end_lineno]
    spanned[-1] = spanned[-1][: node.end_col_offset]
    return " ".join(b"".join(spanned)[node.col_offset :].decode().split())


def mutants_of(path, name, definition, lines):
    found = [each for node in ast.walk(definition) for each in changes_in(node)]
    found.sort(key=lambda each: (each[1].lineno, each[1].col_offset))
    local, repeats = origins(definition), Counter()
    for whole, node, change in found:
        logic = repr([shape(whole, lambda word: local.get(word, word), node), change])
        repeats[logic] += 1
        digest = hashlib.sha256(f"{logic}{repeats[logic]}".encode()).hexdigest()[:6]
        text = f"{text_of(node, lines)[:TEXT_WIDTH].rstrip()} -> {change}"
        yield Mutant(f"{name}:{digest}", text, path, name, definition, node, change)


def mutants(path, source):
    """A key is the function's name and a digest of the condition and of the change to it."""
    lines = source.splitlines(keepends=True)
    for name, definition in functions(ast.parse(source)):
        yield from mutants_of(path, name, definition, lines)
