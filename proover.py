"""ProofGuard's engine: decides whether a TSTP refutation proves a first-order problem.

Interface

    parse(text, file) -> statements         raises InputError
    load_problem(path) -> Problem           raises InputError
    check(steps, problem, ...) -> Result    the verdict, and how each Step fared

`check` may be handed a `Finder`, which proposes evidence and is trusted with nothing.

Soundness

Suppose that the problem's axioms and negated conjecture have a model. Each step that the engine
accepts is true in it, once it is extended to new symbols, for one of four reasons:

    leaf          the problem gives the formula;
    negation      the formula follows from the negated conjecture;
    extension     it defines or Skolemizes new symbols. The ledger shows that each is introduced
                  once and that none depends on itself, so they can be given meanings one after
                  another, leaving the problem and the earlier extensions true;
    consequence   it follows from its parents, by replayed evidence or by E, and the graph of
                  parents has no cycle.

Only a leaf that imports the conjecture is exempt, and it never serves as a premise. So if every
step is accepted and another one is $false, there is no such model: the conjecture is a theorem.

The parts, in reading order: 1 formulas, 2 reading, 3 consequences, 4 steps.
"""

from __future__ import annotations

import os
import re
from itertools import combinations, count, islice, product
from time import monotonic

TYPE_CHECKING = False  # importing typing would double the start-up time
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
    from typing import Any, NoReturn

    Symbol = tuple[str, Any, int]  # kind, name, arity
    Note = tuple[Any, ...]  # a term of an annotation: its head, then its arguments
    Clause = Sequence["Node"]
    Introduction = tuple[Symbol, set[Symbol]]  # a new symbol, and those it depends on

MAX_DEPTH = 20_000
FOREVER = float("inf")


class InputError(Exception):
    """A file cannot be read."""


class OutOfTimeError(Exception):
    """The deadline has passed."""


class FlawError(Exception):
    """A step breaks a rule; the text says how."""


# ==================================================================================================
# 1. Formulas
# ==================================================================================================

VAR, FUN, PRED, TRUTH = "variable", "function", "predicate", "truth"
EQ, NOT, AND, OR, IFF, XOR, ALL, SOME = "=", "~", "&", "|", "<=>", "<~>", "!", "?"
IMPLIES = "=>"
# Each of these is a conjunction, given three signs: of the whole, the first operand, the others.
JUNCTIONS = {
    AND: (True, True, True),
    OR: (False, False, False),
    IMPLIES: (False, True, False),
    "<=": (False, False, True),
    "~|": (True, False, False),
    "~&": (False, True, True),
}


class Node:
    """A term or formula. Nodes are interned by `make`, so equality is identity.

    A variable's name is its de Bruijn index, and a quantifier binds one variable. Bit i of `free`
    is set when index i is free.
    """

    __slots__ = ("args", "free", "kind", "name", "negation", "normal", "serial")

    def __init__(self, kind: str, name: Any, args: tuple[Node, ...]) -> None:
        free = 1 << name if kind == VAR else 0
        for arg in args:
            free |= arg.free
        self.kind, self.name, self.args = kind, name, args
        self.free: int = free >> 1 if kind in (ALL, SOME) else free
        self.serial = next(_serials)
        self.normal: Node | None = None
        self.negation: Node | None = None


_serials = count()
NODES: dict[tuple[str, Any, tuple[Node, ...]], Node] = {}


def make(kind: str, name: Any = None, args: tuple[Node, ...] = ()) -> Node:
    key = (kind, name, args)
    return NODES.get(key) or NODES.setdefault(key, Node(kind, name, args))


TRUE, FALSE = make(TRUTH, "$true"), make(TRUTH, "$false")
TRUE.negation, FALSE.negation = FALSE, TRUE


def forget_nodes() -> None:
    """Free the memory of earlier checks. No node that was made before may be used again."""
    NODES.clear()
    NODES.update({(TRUTH, truth.name, ()): truth for truth in (TRUE, FALSE)})


def negate(formula: Node) -> Node:
    if formula.negation is None:
        formula.negation = formula.args[0] if formula.kind == NOT else make(NOT, None, (formula,))
    return formula.negation


def unsigned(literal: Node) -> Node:
    return literal.args[0] if literal.kind == NOT else literal


def quantify(times: int, body: Node) -> Node:
    for _ in range(times):
        body = make(ALL, None, (body,))
    return body


def prefix(formula: Node) -> tuple[int, Node]:
    """The number of leading universal quantifiers, and what they govern."""
    length = 0
    while formula.kind == ALL:
        length, formula = length + 1, formula.args[0]
    return length, formula


def substitute(node: Node, terms: Sequence[Node], shift: int = 0) -> Node:
    """Put terms[i] for free index i. The indices past them close the gap, then rise by `shift`."""
    return _substitute(node, terms, shift, 0, {})


def _substitute(
    node: Node, terms: Sequence[Node], shift: int, depth: int, done: dict[Node, Node]
) -> Node:
    if not node.free >> depth:
        return node
    kind = node.kind
    if kind == VAR:
        if node.name - depth >= len(terms):
            result = make(VAR, node.name - len(terms) + shift)
        else:
            result = terms[node.name - depth]
            if depth and result.free:  # else the quantifiers passed on the way would capture it
                result = substitute(result, (), depth)
    elif kind in (ALL, SOME):
        result = make(kind, None, (_substitute(node.args[0], terms, shift, depth + 1, {}),))
    else:
        args = [done.get(a) or _substitute(a, terms, shift, depth, done) for a in node.args]
        result = make(kind, node.name, tuple(args))
    done[node] = result
    return result


def subnodes(roots: Iterable[Node]) -> list[Node]:
    """Each distinct node at or below the roots."""
    found = list(dict.fromkeys(roots))
    seen = set(found)
    for node in found:
        for arg in node.args:
            if arg not in seen:
                seen.add(arg)
                found.append(arg)
    return found


def symbol_of(node: Node) -> Symbol:
    return node.kind, node.name, len(node.args)


def symbols(*roots: Node) -> set[Symbol]:
    """The functions, predicates and equality that occur."""
    return {(n.kind, n.name, len(n.args)) for n in subnodes(roots) if n.kind in (FUN, PRED, EQ)}


def operands(formula: Node) -> list[tuple[Node, bool]]:
    """The operands of a junction, with their signs in the conjunction that it stands for."""
    _, first, others = JUNCTIONS[formula.kind]
    return [(arg, others if place else first) for place, arg in enumerate(formula.args)]


def normal(formula: Node) -> Node:
    """An equivalent formula of atoms, ~, !, and flat sorted & and <~>, with = oriented."""
    if formula.normal is None:
        kind = formula.kind
        if kind in JUNCTIONS:
            result = _normal_junction(formula)
        elif kind == NOT:
            result = negate(normal(formula.args[0]))
        elif kind == EQ:
            left, right = formula.args
            result = TRUE if left is right else make(EQ, None, _in_order(formula.args))
        elif kind in (ALL, SOME):
            body = normal(formula.args[0])
            if not body.free & 1:  # the quantifier binds nothing, and domains are not empty
                result = normal(substitute(body, (), -1))
            else:
                result = quantify(1, body) if kind == ALL else negate(quantify(1, negate(body)))
        elif kind in (IFF, XOR):
            result = _normal_parity(formula)
        else:
            result = formula
        formula.normal = result.normal = result
    return formula.normal


def _in_order(nodes: Iterable[Node]) -> tuple[Node, ...]:
    return tuple(sorted(nodes, key=lambda node: node.serial))


def _normal_junction(formula: Node) -> Node:
    parts = {TRUE}
    waiting = operands(formula)
    for node, sign in waiting:  # a chain is flattened in one go, however it is bracketed
        while node.kind == NOT:
            node, sign = node.args[0], not sign
        if node.kind in JUNCTIONS and JUNCTIONS[node.kind][0] == sign:
            waiting += operands(node)
        else:
            part = normal(node) if sign else negate(normal(node))
            parts.update(part.args if part.kind == AND else (part,))
    if any(part.negation in parts for part in parts):
        result = FALSE
    else:
        parts.remove(TRUE)
        result = make(AND, None, _in_order(parts)) if len(parts) > 1 else next(iter(parts), TRUE)
    return result if JUNCTIONS[formula.kind][0] else negate(result)


def _normal_parity(formula: Node) -> Node:
    parts: set[Node] = set()
    inverted = False
    waiting = [formula]
    for node in waiting:
        if node.kind in (IFF, XOR, NOT):
            inverted ^= node.kind != XOR
            waiting += node.args
            continue
        part = normal(node)
        if part.kind == NOT or part is TRUE:
            inverted, part = not inverted, negate(part)
        if part is not FALSE:
            parts.symmetric_difference_update(part.args if part.kind == XOR else (part,))
    result = make(XOR, None, _in_order(parts)) if len(parts) > 1 else next(iter(parts), FALSE)
    return negate(result) if inverted else result


def alike(one: Node, other: Node) -> bool:
    """Alpha-equivalent, up to the bracketing of chains of & and of |."""
    pairs = [(one, other)]
    for left, right in pairs:
        if left is not right:
            lefts, rights = _chain(left), _chain(right)
            if (left.kind, left.name, len(lefts)) != (right.kind, right.name, len(rights)):
                return False
            pairs += zip(lefts, rights)
    return True


def _chain(node: Node) -> Sequence[Node]:
    if node.kind not in (AND, OR):
        return node.args
    links, waiting = [], [node]
    while waiting:
        link = waiting.pop()
        if link.kind == node.kind:
            waiting += link.args
        else:
            links.append(link)
    return links


def show(
    formula: Node, names: Iterable[str] = (), spell: Callable[[Node], str] = lambda n: str(n.name)
) -> str:
    """A closed formula in TPTP syntax. `names` are for its binders, in the order of writing."""
    pieces: list[str] = []
    scope: list[str] = []
    unused = iter(names)
    waiting: list[Node | str | None] = [formula]
    while waiting:
        item = waiting.pop()
        if item is None:
            scope.pop()
        elif isinstance(item, str):
            pieces.append(item)
        elif item.kind in (VAR, TRUTH):
            pieces.append(scope[-1 - item.name] if item.kind == VAR else item.name)
        elif item.kind in (ALL, SOME):
            scope.append(next(unused, f"X{len(scope)}"))
            pieces.append(f"{item.kind}[{scope[-1]}]: ")
            waiting += (None, item.args[0])
        elif item.kind == NOT:
            waiting += (item.args[0], "~ ")
        elif item.kind == XOR and len(item.args) > 2:
            waiting.append(make(XOR, None, (item.args[0], make(XOR, None, item.args[1:]))))
        else:
            applied = item.kind in (FUN, PRED)
            if item.args:
                between = "," if applied else f" {item.kind} "
                waiting.append(")")
                for arg in reversed(item.args):
                    waiting += (arg, between)
                waiting[-1] = "("
            if applied:
                pieces.append(spell(item))
    return "".join(pieces)


# ==================================================================================================
# 2. Reading
# ==================================================================================================

# An unclosed quote or comment still matches, and is refused later: no text is scanned twice.
_QUOTED = r"""'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?"""
_COMMENT = r"%[^\n\r]*|/\*[\s\S]*?(?:\*/|\Z)"
_STATEMENT = re.compile(
    r"""(?:\s*(?:[%#][^\n\r]*|/\*[\s\S]*?\*/)){1,1000}|\s*"""  # each repeat takes memory
    rf"""([^.'"%/]*(?:(?:{_QUOTED}|{_COMMENT}|\.\d|/)[^.'"%/]*)*\.?)""",
    re.ASCII,
)
_TOKEN = re.compile(
    rf"[(),\[\]:]|[A-Za-z$`]\$?\w*|{_QUOTED}|{_COMMENT}|<=>|<~>|=>|<=|!=|~[|&]|-->"
    r"|[-+]?\d+(?:/\d+|(?:\.\d+)?(?:[Ee][-+]?\d+)?)|\S",
    re.ASCII,
)
_ROLES = """axiom hypothesis definition assumption lemma theorem corollary conjecture question
    negated_conjecture plain type interpretation unknown"""
_END = "\n"  # stands for the end of the text; no token is blank


class Statement:
    """An annotated formula, closed universally. `binders` names its quantifiers as written."""

    __slots__ = ("binders", "file", "formula", "free", "language", "line", "name", "role", "source")

    def __init__(self, language: str, file: str, line: int) -> None:
        self.language, self.file, self.line = language, file, line
        self.name = self.role = ""
        self.formula = TRUE
        self.binders: Sequence[str] = ()
        self.free: Sequence[str] = ()
        self.source: Note = ()  # for an include, the names that it selects

    @property
    def is_conjecture(self) -> bool:
        return self.role in ("conjecture", "question")


def parse(text: str, file: str, *, quote: bool = True) -> list[Statement]:
    """Read FOF, CNF and includes. Without `quote`, errors repeat nothing from the text."""
    return _Parser(text, file, quote).statements()


class _Parser:
    def __init__(self, text: str, file: str, quote: bool) -> None:
        self.text, self.file, self.quote = text, file, quote
        self.span, self.length = (0, 0), 0  # of the statement, in characters and in tokens
        self.tokens: list[str] = []  # the rest of the statement, last token first
        self.words: dict[str, str] = {}
        self.levels: dict[str, int] = {}  # how many binders are outside each variable's own
        self.bound = 0
        self.free: list[str] = []
        self.binders: list[str] = []
        self.simple_terms: dict[str, Node] = {}  # variables and constants in the present scope

    def statements(self) -> list[Statement]:
        statements = []
        line, counted = 1, 0
        for match in _STATEMENT.finditer(self.text):
            chunk = match[1]
            if not chunk:
                continue
            self.span = match.span(1)
            line += self.text.count("\n", counted, self.span[0])
            counted = self.span[0]
            if not chunk.startswith(("fof", "cnf", "include")):
                chunk = chunk[:100]  # it is refused at its first word, however long it is
            self.tokens = _TOKEN.findall(chunk)
            if "%" in chunk or "/*" in chunk:
                self.tokens = [token for token in self.tokens if not _is_comment(token)]
            self.tokens += (_END, _END)
            self.tokens.reverse()
            self.length = len(self.tokens)
            statements.append(self.statement(line))
        return statements

    def fail(self, expected: str, advice: str = "") -> NoReturn:
        """Report the token that was taken last."""
        tokens = (m for m in _TOKEN.finditer(self.text, *self.span) if not _is_comment(m[0]))
        found = next(islice(tokens, self.length - len(self.tokens) - 1, None), None)
        at = found.start() if found else self.span[1]
        line, column = self.text.count("\n", 0, at) + 1, at - self.text.rfind("\n", 0, at)
        message = advice or f"syntax error: expected {expected}"
        if not advice and not found:
            message += ", but the file ends here; it may be truncated"
        elif not advice and found and self.quote:
            message += f", found {found[0][:30]!r}"
        raise InputError(f"{self.file}:{line}:{column}: {message}")

    def expect(self, token: str, expected: str = "") -> None:
        if self.tokens.pop() != token:
            self.fail(expected or repr(token))

    def too_deep(self) -> NoReturn:
        self.fail("", f"nested deeper than the limit of {MAX_DEPTH} levels")

    def word(self, token: str, expected: str) -> str:
        """The one spelling of a word, number or distinct object."""
        word, first = token, token[0]
        if first in "'\"":
            inner = token[1:-1]
            unescaped = inner.replace("\\\\", "").replace("\\" + first, "")
            if len(token) < (3 if first == "'" else 2) or token[-1] != first or "\\" in unescaped:
                self.fail("a closed quotation, with \\ only before a quote or another \\")
            if first == "'" and "a" <= inner[0] <= "z" and inner.isascii() and inner.isidentifier():
                word = inner
        elif first == "`" and "A" <= token[1:2] <= "Z":
            word = f"'{token[1:]}'"
        elif not ("a" <= first <= "z" or first == "$" or _is_number(token)):
            self.fail(expected)
        self.words[token] = word
        return word

    def statement(self, line: int) -> Statement:
        tokens = self.tokens
        statement = Statement(tokens.pop(), self.file, line)
        if statement.language in ("tff", "thf", "tcf", "tpi"):
            self.fail("", f"{statement.language.upper()} is not supported, only FOF and CNF are")
        if statement.language not in ("fof", "cnf", "include"):
            self.fail("fof, cnf or include")
        self.expect("(")
        token = tokens.pop()
        statement.name = self.words.get(token) or self.word(token, "a name")
        if statement.language != "include":
            self.expect(",")
            statement.role = tokens.pop()
            if not "a" <= statement.role[0] <= "z":
                self.fail("a role")
            if tokens[-1] == "-":
                tokens.pop()
                self.note(0)
            self.expect(",")
            self.closed_formula(statement)
        if tokens[-1] == ",":
            tokens.pop()
            if tokens[-1] == "*" and statement.language == "include":
                tokens.pop()
            else:
                statement.source = self.note(0)
            if tokens[-1] == ",":
                tokens.pop()
                if statement.language == "include":
                    self.fail("", "includes into a name space are not supported")
                self.note(0)
        self.expect(")", "',' or ')'")
        self.expect(".")
        self.expect(_END, "fof, cnf or include")  # a digit after the full stop ends no chunk
        return statement

    def closed_formula(self, statement: Statement) -> None:
        formula = self.formula(0)
        if self.free or self.binders:
            formula = quantify(len(self.free), formula)
            statement.free, statement.binders = self.free, self.free[::-1] + self.binders
            self.free, self.binders, self.levels, self.simple_terms = [], [], {}, {}
        statement.formula = formula

    def formula(self, depth: int) -> Node:
        tokens = self.tokens
        if tokens[-1] == "[":
            given = self.sequent_side(AND, TRUE, depth)
            self.expect("-->")
            return make(IMPLIES, None, (given, self.sequent_side(OR, FALSE, depth)))
        parts = [self.unit(depth)]
        connective = tokens[-1]
        if connective not in JUNCTIONS and connective not in (IFF, XOR):
            return parts[0]
        while tokens[-1] == connective and (len(parts) == 1 or connective in (AND, OR)):
            tokens.pop()
            parts.append(self.unit(depth))
        if tokens[-1] in JUNCTIONS or tokens[-1] in (IFF, XOR):
            tokens.pop()
            self.fail("brackets around one of the two connectives")
        return make(connective, None, tuple(parts))

    def sequent_side(self, connective: str, empty: Node, depth: int) -> Node:
        self.expect("[")
        parts: list[Node] = []
        while self.tokens[-1] != "]":
            if parts:
                self.expect(",", "',' or ']'")
            if depth > MAX_DEPTH:
                self.too_deep()
            parts.append(self.formula(depth + 1))
        self.tokens.pop()
        return make(connective, None, tuple(parts)) if parts[1:] else next(iter(parts), empty)

    def unit(self, depth: int) -> Node:
        tokens = self.tokens
        token = tokens.pop()
        if depth > MAX_DEPTH:
            self.too_deep()
        if token == "(":
            formula = self.formula(depth + 1)
            self.expect(")", "a connective or ')'")
            return formula
        if token == NOT:
            return make(NOT, None, (self.unit(depth + 1),))
        if token in (ALL, SOME):
            return self.quantified(token, depth)
        if "A" <= token[0] <= "Z":
            left = self.term(token, depth)
        else:
            name = self.words.get(token) or self.word(token, "a formula")
            args = self.arguments(name, depth) if tokens[-1] == "(" else ()
            if tokens[-1] not in ("=", "!=") and not _is_value(name):
                is_truth = name in ("$true", "$false") and not args
                return make(TRUTH if is_truth else PRED, name, args)
            left = make(FUN, name, args)
        relation = tokens.pop()
        if relation not in ("=", "!="):
            self.fail("'=' or '!=' after a term")
        equation = make(EQ, None, (left, self.term(tokens.pop(), depth)))
        return equation if relation == "=" else make(NOT, None, (equation,))

    def quantified(self, quantifier: str, depth: int) -> Node:
        self.expect("[")
        shadowed = []
        separator = ","
        while separator == ",":
            name = self.tokens.pop()
            if not "A" <= name[0] <= "Z":
                self.fail("a variable")
            shadowed.append((name, self.levels.get(name)))
            self.levels[name] = self.bound
            self.bound += 1
            self.binders.append(name)
            if depth + len(shadowed) > MAX_DEPTH:
                self.too_deep()
            separator = self.tokens.pop()
        if separator != "]":
            self.fail("',' or ']'" + " (FOF variables have no type)" * (separator == ":"))
        self.expect(":")
        self.simple_terms = {}
        formula = self.unit(depth + len(shadowed))
        self.simple_terms = {}
        for name, level in reversed(shadowed):
            formula = make(quantifier, None, (formula,))
            self.bound -= 1
            if level is None:
                del self.levels[name]
            else:
                self.levels[name] = level
        return formula

    def term(self, token: str, depth: int) -> Node:
        if "A" <= token[0] <= "Z":
            if token not in self.levels:  # free: its binder goes around all the others
                self.free.append(token)
                self.levels[token] = -len(self.free)
                if len(self.free) > MAX_DEPTH:
                    self.too_deep()
            term = make(VAR, self.bound - 1 - self.levels[token])
        else:
            name = self.words.get(token) or self.word(token, "a term")
            if self.tokens[-1] == "(":
                return make(FUN, name, self.arguments(name, depth))
            term = make(FUN, name)
        self.simple_terms[token] = term
        return term

    def arguments(self, name: str, depth: int) -> tuple[Node, ...]:
        tokens, known, args = self.tokens, self.simple_terms.get, []
        separator = tokens.pop()
        if depth > MAX_DEPTH:
            self.too_deep()
        if _is_value(name):
            self.fail("no arguments after a number or distinct object")
        while separator != ")":
            token = tokens.pop()
            args.append((tokens[-1] != "(" and known(token)) or self.term(token, depth + 1))
            separator = tokens.pop()
            if separator != "," and separator != ")":
                self.fail("',' or ')'")
        return tuple(args)

    def note(self, depth: int) -> Note:
        """A general term. A list has the head "[", and what follows a colon is dropped."""
        tokens = self.tokens
        head = tokens.pop()
        if depth > MAX_DEPTH:
            self.too_deep()
        closer = "]" if head == "[" else ")" if tokens[-1] == "(" else ""
        if head != "[" and not "A" <= head[0] <= "Z":
            head = self.words.get(head) or self.word(head, "an annotation")
        note: list[Any] = [head]
        if head in ("$cnf", "$fof", "$tff", "$thf") and closer:
            self.skip_brackets()
        elif head == "[" and tokens[-1] == "]":
            tokens.pop()
        elif closer:
            separator = tokens.pop() if closer == ")" else ","
            while separator != closer:
                note.append(self.note(depth + 1))
                separator = tokens.pop()
                if separator != "," and separator != closer:
                    self.fail(f"',' or {closer!r}")
        if tokens[-1] == ":":
            tokens.pop()
            self.note(depth + 1)
        return tuple(note)

    def skip_brackets(self) -> None:
        unclosed = 0
        while True:
            token = self.tokens.pop()
            if token == _END:
                self.fail("')'")
            unclosed += (token == "(") - (token == ")")
            if not unclosed:
                return


def _is_comment(token: str) -> bool:
    return token[0] == "%" or (token.startswith("/*") and token.endswith("*/", 2))


def _is_number(word: str) -> bool:
    return word[0] in "+-0123456789" and word[-1] in "0123456789"


def _is_value(word: str) -> bool:
    """A number or a distinct object."""
    return word[0] in '"+-0123456789'


def unquoted(word: str) -> str:
    return re.sub(r"\\(.)", r"\1", word[1:-1]) if word.startswith("'") else word


class Problem:
    """The formulas of one file and of its includes."""

    def __init__(self, formulas: Iterable[Statement], files: Sequence[str] = ()) -> None:
        self.formulas, self.files = list(formulas), files
        self.named: dict[str, list[Statement]] = {}
        roles = set(_ROLES.split())
        for statement in self.formulas:
            if statement.role not in roles:  # a misspelt conjecture would serve as an axiom
                where = f"{statement.file}:{statement.line}"
                raise InputError(f"{where}: the role is none of TPTP's; is it misspelt?")
            self.named.setdefault(statement.name, []).append(statement)
        self.conjectures = [each.formula for each in self.formulas if each.is_conjecture]
        # Negating just one of several conjectures would prove just that one.
        parts = tuple(self.conjectures)
        self.negation = negate(parts[0] if len(parts) == 1 else make(AND, None, parts))
        self._symbols: set[Symbol] | None = None

    @property
    def symbols(self) -> set[Symbol]:
        if self._symbols is None:
            self._symbols = symbols(*[statement.formula for statement in self.formulas])
        return self._symbols

    def premise(self, statement: Statement) -> Node:
        """What a refutation may assume on account of one of the problem's formulas."""
        return self.negation if statement.is_conjecture else statement.formula


def _read_statements(path: str) -> list[Statement]:
    try:
        with open(path, encoding="utf-8") as file:
            return parse(file.read(), path)
    except (OSError, UnicodeError) as error:
        raise InputError(f"cannot read {path}: {error}") from None


def load_problem(
    path: str, read: Callable[[str], list[Statement]] = _read_statements, root: str | None = None
) -> Problem:
    """Includes are looked up beside the including file, one folder up, and under `root`."""
    loaded: dict[str, list[Statement] | None] = {}  # None while a file is being loaded

    def load(path: str) -> list[Statement]:
        key = os.path.realpath(path)
        if key not in loaded:
            loaded[key] = None
            formulas: list[Statement] = []
            for each in read(path):
                formulas += include(each) if each.language == "include" else (each,)
            loaded[key] = list(dict.fromkeys(formulas))
        result = loaded[key]
        if result is None:
            raise InputError(f"{path} includes itself, directly or through other files")
        return result

    def include(directive: Statement) -> list[Statement]:
        where, name = f"{directive.file}:{directive.line}", unquoted(directive.name)
        folder = os.path.dirname(directive.file)
        for base in (folder, os.path.join(folder, os.pardir), root):
            if base is not None and "\0" not in name and os.path.exists(os.path.join(base, name)):
                formulas = load(os.path.join(base, name))
                break
        else:
            raise InputError(f"{where}: cannot find the include {name}; set TPTP to its root")
        if not directive.source:
            return formulas
        selected = {note[0] for note in directive.source[1:]}
        if directive.source[0] != "[" or selected - {each.name for each in formulas}:
            raise InputError(f"{where}: the selection is not a list of formulas of {name}")
        return [each for each in formulas if each.name in selected]

    return Problem(load(path), list(loaded))


# ==================================================================================================
# 3. Consequences: replayed evidence, countermodels, and E
# ==================================================================================================

RULES, REPLAY, COUNTERMODEL, EPROVER = "rules", "replay", "countermodel", "eprover"


class Goal:
    """The claim that closed premises entail a closed conclusion."""

    def __init__(self, premises: Sequence[Node], conclusion: Node, step: Step | None = None):
        self.premises, self.conclusion, self.step = premises, conclusion, step
        self.holds: bool | None = None
        self.method = RULES
        self.model: Model | None = None
        self.effort = -1  # the greatest that the finder has spent on it
        self.strategy = 0  # how many of E's strategies have given up


class Evidence:
    """What turns a goal into a contradiction by unit propagation and congruence closure."""

    def __init__(self) -> None:
        self.instances: list[tuple[Node, Sequence[Node]]] = []  # ![Xs]: F, and terms for Xs
        self.witnessed: list[Node] = []  # ![Xs]: F, whose failure `witnesses` shall show
        self.lemmas: list[Clause] = []  # each follows by propagation from what precedes it


def witnesses(universal: Node) -> list[Node]:
    """Constants that refute a closed universal formula, if anything does.

    Their name holds the formula itself. So no input can spell them, no two formulas share them,
    and the formula cannot contain them.
    """
    return [make(FUN, (universal, place)) for place in range(prefix(universal)[0])]


def instance(universal: Node, terms: Sequence[Node]) -> Node:
    """The normal form of a universal formula's body, with terms for its whole prefix."""
    length, body = prefix(universal)
    if universal.free or len(terms) != length or any(t.free or t.kind != FUN for t in terms):
        raise FlawError("not an instance of a closed formula at closed terms")
    return normal(substitute(body, terms[::-1]))


def ground_clauses(goal: Goal, evidence: Evidence) -> tuple[list[Clause], list[Node]]:
    """Clauses that have a model unless the goal holds, and their atoms and equations.

    A literal is a closed formula in normal form; a quantified one is read as an atom.
    """
    clauses: list[Clause] = [(normal(premise),) for premise in goal.premises]
    clauses.append((negate(normal(goal.conclusion)),))
    for universal, terms in evidence.instances:
        clauses.append((negate(normal(universal)), instance(universal, terms)))
    for universal in evidence.witnessed:
        clauses.append((normal(universal), negate(instance(universal, witnesses(universal)))))
    atoms, seen = [], set()
    waiting = [literal for clause in clauses for literal in clause]
    for literal in waiting:
        node = literal.args[0] if literal.kind == NOT else literal
        if node in seen:
            continue
        seen.add(node)
        if node.kind == AND:
            waiting += node.args
            denial = negate(node)
            clauses += [(denial, part) for part in node.args]
            clauses.append((node, *[negate(part) for part in node.args]))
        elif node.kind == XOR:
            waiting += node.args
            left = node.args[0]
            for right in node.args[1:]:
                total = node if right is node.args[-1] else make(XOR, None, (left, right))
                a, b, c = negate(left), negate(right), negate(total)
                clauses += ((c, left, right), (c, a, b), (total, a, right), (total, left, b))
                left = total
        elif node.kind in (PRED, EQ):
            atoms.append(node)
    return clauses, atoms


def replay(goal: Goal, evidence: Evidence, deadline: float = FOREVER) -> bool:
    """Whether the evidence shows that the goal holds."""
    try:
        clauses, atoms = ground_clauses(goal, evidence)
    except FlawError:
        return False
    state = _Propagation(atoms)
    if state.add(clauses):
        return True
    for lemma in map(tuple, evidence.lemmas):  # an iterator would be empty the second time
        if monotonic() > deadline:
            raise OutOfTimeError
        if not state.implies(lemma):
            return False
        if state.add([lemma]):
            return True
    return state.implies(())


class _Propagation:
    """Unit propagation with two watched literals. The methods return True on a conflict."""

    def __init__(self, atoms: list[Node]) -> None:
        self.atoms = atoms
        self.true = {TRUE: None}  # a set that keeps its order, for undoing
        self.watchers: dict[Node, list[list[Node]]] = {}

    def add(self, clauses: Iterable[Clause]) -> bool:
        true = self.true
        for clause in clauses:
            if true.keys().isdisjoint(clause):
                open_ = list(dict.fromkeys([each for each in clause if negate(each) not in true]))
                if len(open_) > 1:
                    self.watchers.setdefault(open_[0], []).append(open_)
                    self.watchers.setdefault(open_[1], []).append(open_)
                elif not open_ or self.assume(open_):
                    return True
        return False

    def implies(self, clause: Clause) -> bool:
        known = len(self.true)
        conflict = self.assume([negate(literal) for literal in clause])
        while not conflict:
            news = [literal for literal in self.congruent() if literal not in self.true]
            if not news:
                break
            conflict = self.assume(news)
        while len(self.true) > known:
            self.true.popitem()
        return conflict

    def assume(self, literals: list[Node]) -> bool:
        true, watchers = self.true, self.watchers
        for literal in literals:  # grows with each clause that becomes a unit
            false = negate(literal)
            if false in true:
                return True
            if literal in true:
                continue
            true[literal] = None
            for clause in watchers.pop(false, ()):
                if clause[0] is false:
                    clause[0], clause[1] = clause[1], false
                if clause[0] not in true:
                    for place in range(2, len(clause)):
                        if clause[place].negation not in true:
                            clause[1], clause[place] = clause[place], false
                            break
                    else:
                        literals.append(clause[0])
                watchers.setdefault(clause[1], []).append(clause)
        return False

    def congruent(self) -> list[Node]:
        """The literals that the true equations make equal to true ones."""
        equations = [atom.args for atom in self.atoms if atom.kind == EQ and atom in self.true]
        if not equations:
            return []
        classes = closure(equations, subnodes(arg for atom in self.atoms for arg in atom.args))
        groups: dict[object, list[Node]] = {None: [TRUE]}
        for atom in self.atoms:
            args = tuple([id(classes[arg]) for arg in atom.args])
            if atom.kind == EQ:
                groups.setdefault(None if args[0] == args[1] else frozenset(args), []).append(atom)
            else:
                groups.setdefault((atom.name, args), []).append(atom)
        signed = [side for g in groups.values() for side in (g, [negate(atom) for atom in g])]
        return [each for side in signed if not self.true.keys().isdisjoint(side) for each in side]


def closure(equations: list[tuple[Node, ...]], terms: list[Node]) -> dict[Node, list[Node]]:
    """Congruence closure: maps each term to the list that its whole class shares.

    The pairs that congruence makes equal are appended to `equations`.
    """
    classes = {term: [term] for term in terms}
    users: dict[Node, list[Node]] = {term: [] for term in terms}
    for term in terms:
        for arg in term.args:
            users[arg].append(term)

    def signature(term: Node) -> object:
        return term.kind, term.name, tuple([classes[arg][0] for arg in term.args])

    signatures = {signature(term): term for term in terms}
    for left, right in equations:  # grows with each pair that has become congruent
        small, large = sorted((classes[left], classes[right]), key=len)
        if small is not large:
            large += small
            classes.update(dict.fromkeys(small, large))
            for user in dict.fromkeys(user for term in small for user in users[term]):
                equations.append((user, signatures.setdefault(signature(user), user)))
    return classes


class Model:
    """A structure over 0 .. size-1. What the tables leave out is 0, or false."""

    def __init__(self, size: int, tables: dict[Symbol, dict[tuple[int, ...], int]]) -> None:
        self.size, self.tables = size, tables

    def refutes(self, goal: Goal, deadline: float = FOREVER) -> bool:
        in_domain = self.size > 0 and all(
            value in range(self.size)
            for (kind, _, _), table in self.tables.items()
            for value in table.values()
            if kind == FUN
        )
        claims = [negate(goal.conclusion), *goal.premises]
        return in_domain and all(self.value(normal(claim), [], deadline) for claim in claims)

    def value(self, node: Node, scope: list[int], deadline: float = FOREVER) -> int:
        """The value of a term or normal formula; `scope` ends with the innermost variable."""
        kind = node.kind
        if kind == VAR:
            element: int = scope[-1 - node.name]
            return element
        if kind == AND:
            for part in node.args:  # noqa: SIM110 (all() would recurse on the C stack)
                if not self.value(part, scope, deadline):
                    return False
            return True
        if kind == ALL:
            return self.counterexample(node, scope, deadline) is None
        values = tuple([self.value(arg, scope, deadline) for arg in node.args])
        if kind in (FUN, PRED):
            found = self.tables.get((kind, node.name, len(values)), {}).get(values, 0)
            return found if kind == FUN else bool(found)
        if kind == EQ:
            return values[0] == values[1]
        return sum(values) % 2 if kind == XOR else not values[0] if kind == NOT else node is TRUE

    def counterexample(
        self, universal: Node, scope: list[int], deadline: float = FOREVER
    ) -> list[int] | None:
        """Values for the leading universal variables under which their normal body is false."""
        length, body = prefix(universal)
        inner = scope + [0] * length
        for part in body.args if body.kind == AND else (body,):
            used = [index for index in range(length) if part.free >> index & 1]
            for values in product(range(self.size), repeat=len(used)):
                if monotonic() > deadline:
                    raise OutOfTimeError
                for index, value in zip(used, values):
                    inner[-1 - index] = value
                if not self.value(part, inner, deadline):
                    return inner[len(scope) :]
        return None


_E_STRATEGIES = (("--auto",), ())  # --auto may prune axioms and give up; no option prunes none
_E_ANSWERS = {  # a status counts only with its exit code: a crash may follow any output
    (b"Theorem", 0): True,
    (b"ContradictoryAxioms", 0): True,
    (b"Unsatisfiable", 0): True,
    (b"CounterSatisfiable", 1): False,
    (b"Satisfiable", 1): False,
}
_E_MOST_OUTPUT = 1 << 20


def _e_input(goal: Goal) -> bytes:
    """Every symbol is renamed: E gives some names a meaning, and merges or refuses others."""
    names: dict[Symbol, str] = {}

    def spell(node: Node) -> str:
        return names.setdefault(symbol_of(node), f"s{len(names)}")

    lines = [f"fof(a{n},axiom,{show(each, (), spell)})." for n, each in enumerate(goal.premises)]
    return "\n".join([*lines, f"fof(c,conjecture,{show(goal.conclusion, (), spell)}).\n"]).encode()


def kill_on_hangup(pipe: int, owner: int) -> None:
    """Have Linux kill a process, or the group -owner, once the pipe's writing end is closed."""
    import fcntl

    if hasattr(fcntl, "F_SETSIG"):
        fcntl.fcntl(pipe, fcntl.F_SETOWN, owner)
        fcntl.fcntl(pipe, fcntl.F_SETSIG, 9)
        fcntl.fcntl(pipe, fcntl.F_SETFL, os.O_ASYNC)


class _Call:
    """One run of E on one goal. It ends with this process, however that ends."""

    def __init__(self, eprover: str, goal: Goal, seconds: float) -> None:
        from subprocess import DEVNULL, PIPE, Popen

        self.goal, self.unsent, self.output = goal, memoryview(_e_input(goal)), b""
        self.end = monotonic() + seconds
        limits = [f"--cpu-limit={int(seconds) + 2}", "--memory-limit=2048"]
        command = [eprover, "-s", "--tstp-in", *limits, *_E_STRATEGIES[goal.strategy]]
        held, self.lifeline = os.pipe()
        try:
            self.process = Popen(
                command, 0, None, PIPE, PIPE, DEVNULL, pass_fds=[held], start_new_session=True
            )
            kill_on_hangup(held, -self.process.pid)
        except OSError:
            os.close(self.lifeline)
            raise
        finally:
            os.close(held)
        pipes: tuple[Any, Any] = self.process.stdin, self.process.stdout
        self.stdin, self.stdout = pipes
        os.set_blocking(self.stdin.fileno(), False)
        os.set_blocking(self.stdout.fileno(), False)
        self.talking = True

    def advance(self) -> bool:
        """Write and read what can be without waiting. Returns whether the call is over."""
        if not self.stdin.closed:
            try:
                self.unsent = self.unsent[self.stdin.write(self.unsent) or 0 :]
            except BrokenPipeError:
                return self.give_up()
            if not self.unsent:
                self.stdin.close()
        data = self.stdout.read(1 << 16)
        self.output += data or b""
        self.talking = data != b""
        if len(self.output) > _E_MOST_OUTPUT:
            return self.give_up()
        if data or self.process.poll() is None:
            return monotonic() > self.end
        self.output += self.stdout.read(_E_MOST_OUTPUT) or b""
        statuses = re.findall(rb"(?m)^[#%]+ SZS status (\w+)", self.output)
        if self.unsent or len(set(statuses)) != 1:
            return self.give_up()
        self.goal.holds = _E_ANSWERS.get((statuses[0], self.process.returncode))
        self.goal.method = EPROVER
        return self.goal.holds is not None or self.give_up()

    def give_up(self) -> bool:
        self.goal.strategy += 1
        return True

    def close(self) -> None:
        if self.process.returncode is None:
            try:
                os.killpg(self.process.pid, 9)
            except OSError:
                self.process.kill()
        os.close(self.lifeline)
        self.stdin.close()
        self.stdout.close()
        self.process.wait()


def ask_e(
    eprover: str, goals: Iterable[Goal], seconds: float, jobs: int, deadline: float
) -> Generator[Goal]:
    """Run E on each goal, `jobs` at a time, and yield those that it decides."""
    import select

    waiting = iter(goals)
    running: list[_Call] = []
    try:
        while monotonic() < deadline:
            for _, goal in zip(range(jobs - len(running)), waiting):
                running.append(_Call(eprover, goal, seconds))
            if not running:
                return
            poller = select.poll()
            for call in running:
                if call.talking:
                    poller.register(call.stdout, select.POLLIN)
                if not call.stdin.closed:
                    poller.register(call.stdin, select.POLLOUT)
            poller.poll(10 if all(call.talking for call in running) else 0.2)
            for call in [call for call in running if call.advance()]:
                running.remove(call)
                call.close()
                if call.goal.holds is not None:
                    yield call.goal
        raise OutOfTimeError
    finally:
        for call in running:
            call.close()


# ==================================================================================================
# 4. Steps
# ==================================================================================================

GOOD, BAD, UNDECIDED, TIMEOUT = "good", "bad", "undecided", "timeout"
ACCEPTED, FLAWED, UNCHECKED = "accepted", "flawed", "unchecked"
LEAF, NEGATION, EXTENSION, CONSEQUENCE = "leaf", "negation", "extension", "consequence"
INTRODUCED, DERIVED = "introduced", "derived"

_STRICT_ONLY = " [a rule of the strict profile; --profile sound judges the logic alone]"
_RESTATED = "restates the conjecture, which only a negation step may use"
_NEGATION_RULES = ("negated_conjecture", "assume_negation", "negate_conjecture")
# These never make a step pass. With no status, they only let a countermodel count as a flaw.
_DEDUCTIVE_RULES = """
    resolution resolve binary_resolution hyperresolution hyperresolve ur-resolve factoring factor
    unit_resulting_resolution extensionality_resolution equality_resolution equality_factoring
    subsumption_resolution forward_subsumption_resolution backward_subsumption_resolution
    superposition paramodulation paramodulate demodulation forward_demodulation rewrite subst
    backward_demodulation duplicate_literal_removal trivial_inequality_removal reorient_equations
    instantiate instantiation modus_ponens consequence spm pm rw sr csr cn er ef split_conjunct
    flattening rectify ennf_transformation nnf_transformation true_and_false_elimination
    sat_conversion avatar_component_clause avatar_contradiction_clause avatar_split_clause
    avatar_sat_refutation"""
_DEFINED_WORDS = """
    $true $false $distinct $equal $answer $ite $let $less $lesseq $greater $greatereq $is_int
    $is_rat $uminus $sum $difference $product $quotient $quotient_e $quotient_t $quotient_f $abs
    $remainder_e $remainder_t $remainder_f $floor $ceiling $truncate $round $to_int $to_rat
    $to_real $o $i $oType $iType $tType $int $rat $real $fof $cnf $fot $tff $thf"""
_DEDUCTIVE, _DEFINED = set(_DEDUCTIVE_RULES.split()), set(_DEFINED_WORDS.split())
_NO_SOURCE = ((), ("unknown",), ("[",))
_EQUALITY = (EQ, None, 2)
_MOST_OBJECTS = 30  # beyond this, a goal is told only of the distinct objects that it mentions
_LAST_EFFORT = 7


class Step:
    """A statement of the proof: what its source says, and what became of it."""

    outcome, method, message = UNCHECKED, RULES, ""
    justification = CONSEQUENCE
    origin, rule = LEAF, ""
    notes: Sequence[Note] = ()  # of the outermost inference
    inferences: Sequence[Note] = ()
    parents: Sequence[str] = ()  # from left to right, with repeats
    claims_consequence = False
    imports_conjecture = negates = states_negation = False
    equivalence: Node | None = None  # the whole of a definition that states one direction
    routes: Sequence[Route] = ()  # any one of them justifies it
    goal: Goal | None = None  # the one that failed, or stayed open
    refutation = ""  # what is wrong if every route is refuted
    refutation_is_flaw = False
    caveat = ""  # why it stays undecided even if it is justified

    def __init__(self, statement: Statement) -> None:
        self.statement, self.name, self.formula = statement, statement.name, statement.formula
        source = statement.source
        while len(source) > 1 and source[0] == "[":  # alternatives, of which one is enough
            source = source[1]
        self.source = source
        if len(source) > 1 and source[0] == "introduced":
            self.origin, self.rule = INTRODUCED, source[1][0]
            self.notes = source[2][1:] if len(source) > 2 else ()
        elif source not in _NO_SOURCE and not (
            len(source) > 1 and source[0] in ("file", "theory", "creator")
        ):
            self.origin = DERIVED
            self._trace()

    def _trace(self) -> None:
        parents, inferences, deductive = [], [], True
        waiting = [self.source]
        while waiting:
            note = waiting.pop()
            if len(note) == 1:
                parents.append(note[0])
            elif len(note) == 4 and note[0] == "inference" and note[2][0] == note[3][0] == "[":
                inferences.append(note)
                waiting += reversed(note[3][1:])
                stated = _statuses(note[2][1:])
                rule = note[1][0].strip("'").lower()
                deductive &= stated == {"thm"} if stated else rule in _DEDUCTIVE
            elif note != ("theory", ("equality",)):
                deductive = False  # it may rest on something that we cannot see
        self.parents, self.inferences, self.claims_consequence = parents, inferences, deductive
        if inferences:
            self.rule, self.notes = inferences[0][1][0], inferences[0][2][1:]
        if len(inferences) == 1:
            self.states_negation = self.rule in _NEGATION_RULES or "cth" in stated

    def declared(self, kind: str | None = None) -> list[str]:
        """The names in its `new_symbols` notes."""
        notes = [note for note in self.notes if note[0] == "new_symbols" and len(note) == 3]
        lists = [note[2] for note in notes if kind in (None, note[1][0]) and note[2][0] == "["]
        return [name[0] for names in lists for name in names[1:] if len(name) == 1]

    def skolem_notes(self) -> list[tuple[str, Note]]:
        """The variables and terms of `skolemize(V, T)`, and of `skolemized(V), bind(V, T)`."""
        pairs = []
        for note in self.notes:
            older = note[0] == "bind" and ("skolemized", *note[1:2]) in self.notes
            if len(note) == 3 and len(note[1]) == 1 and (note[0] == "skolemize" or older):
                wrapped = note[2][0] == "$fot" and len(note[2]) == 2
                pairs.append((note[1][0], note[2][1] if wrapped else note[2]))
        return pairs


def _statuses(notes: Iterable[Note]) -> set[str]:
    values = [value for note in notes if note[0] == "status" for value in note[1:]]
    return {value[0] if len(value) == 1 else f"{value[0]}(...)" for value in values}


class Route:
    """One way to justify a step: all the goals hold, and the ledger takes the new symbols."""

    def __init__(self, goals: list[Goal], introductions: Sequence[Introduction] = ()) -> None:
        self.goals, self.introductions = goals, introductions
        self.extends, self.blocked = bool(introductions), False

    @property
    def failed(self) -> bool:
        return self.blocked or False in [goal.holds for goal in self.goals]


class Expansion:
    """What a prover left out of sibling steps: definitions, or a Skolemization, or both.

    The premises and definitions must entail `source`. With `terms` put for its binders, they
    must entail each of the steps.
    """

    def __init__(self, steps: list[Step], premises: Sequence[Node]) -> None:
        self.steps, self.premises = steps, premises
        self.definitions: list[tuple[Node, str]] = []  # each with the name that it defines
        self.source = TRUE
        self.terms: dict[int, Node] = {}


class Finder:
    """The untrusted search. This one finds nothing."""

    def evidence(self, goal: Goal, effort: int, deadline: float) -> Iterable[Evidence]:
        return ()

    def countermodels(self, goal: Goal, effort: int, deadline: float) -> Iterable[Model]:
        return ()

    def expansions(
        self,
        options: dict[Step, list[Sequence[Node]]],
        is_new: Callable[[Symbol], bool],
        deadline: float,
    ) -> Iterable[Expansion]:
        """`options` gives the lists of premises that each step may rest on."""
        return ()

    def inverted(self, steps: list[Step]) -> tuple[Collection[Symbol], Collection[Step]]:
        """Predicates that the prover inverted, and the steps that mean them so."""
        return (), ()


class Ledger:
    """The new symbols. Each refusal here stops an extension from asserting something."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.needs: dict[Symbol, set[Symbol]] = {}
        self.needed: set[Symbol] = set()
        self.promised: set[str] = set()  # the names in Skolem annotations; only a hint

    def objection(self, symbol: Symbol) -> str:
        kind, name, _ = symbol
        if kind == EQ or not isinstance(name, str) or name in _DEFINED or _is_value(name):
            return "it has a fixed meaning"
        if symbol in self.problem.symbols:
            return "it occurs in the problem"
        return "another step introduces it too" if symbol in self.needs else ""

    def is_new(self, symbol: Symbol) -> bool:
        return not self.objection(symbol)

    def enter(self, introductions: Sequence[Introduction]) -> None:
        """Take all of them, or none."""
        before = len(self.needs)
        for symbol, needs in introductions:
            objection = self.objection(symbol)
            if not objection and (symbol in needs or self._reaches(needs, symbol)):
                objection = "its meaning would depend on itself"
            if objection:
                while len(self.needs) > before:
                    self.needs.popitem()
                raise FlawError(f"introduces {symbol[1]}, which is not new: {objection}")
            self.needs[symbol] = needs
            self.needed |= needs

    def _reaches(self, start: set[Symbol], target: Symbol) -> bool:
        seen, waiting = set(), [start] if target in self.needed else []
        while waiting:
            for symbol in waiting.pop():
                if symbol not in seen:
                    seen.add(symbol)
                    waiting.append(self.needs.get(symbol, set()))
        return target in seen


def _dependencies(*formulas: Node) -> set[Symbol]:
    found = symbols(*formulas)
    # A witness stands for a whole formula, whose symbols the ledger would not see.
    if any(isinstance(name, tuple) for _, name, _ in found):
        raise FlawError("mentions a witness")
    return found


def _is_well_formed(node: Node) -> bool:
    """The parser builds no other node. In one, the engine's parts would see different formulas."""
    size, takes_terms = len(node.args), node.kind in (FUN, PRED, EQ)
    if node.kind in (AND, OR, XOR):
        shaped = size > (node.kind == XOR)
    elif node.kind in (EQ, IFF, *JUNCTIONS):
        shaped = size == 2
    elif node.kind in (NOT, ALL, SOME):
        shaped = size == 1
    else:
        shaped = takes_terms or node in (TRUE, FALSE) or (node.kind == VAR and not size)
    return shaped and all((arg.kind in (FUN, VAR)) == takes_terms for arg in node.args)


def _on_distinct_variables(head: Node, body: Iterable[Node]) -> bool:
    """Otherwise the head would have to take several values at one point."""
    variables = {arg for arg in head.args if arg.kind == VAR}
    return len(variables) == len(head.args) and not any(part.free & ~head.free for part in body)


def definition(
    formula: Node, declared: Collection[str], ledger: Ledger
) -> tuple[Node, Introduction] | None:
    """Read a closed formula as a definition, or one direction of it; returns the whole of it.

    ![Xs]: (p(Xs) <=> F)      ![Xs]: (p(Xs) => F)      ![Xs]: (F => p(Xs))      ![Xs]: f(Xs) = t
    """
    length, body = prefix(normal(formula))
    core = unsigned(body)
    if body.kind == EQ or core.kind == XOR or (core.kind == AND and body is not core):
        parts = core.args
    else:
        parts = (negate(body),)
    written = [unsigned(part).name for part in prefix(formula)[1].args[:1]]
    heads = [part for part in parts if unsigned(part).kind in (FUN, PRED)]

    def unlikeliness(part: Node) -> tuple[bool, bool, str]:
        name = unsigned(part).name
        return name in ledger.promised, name not in written, str(name)

    for part in sorted(heads, key=unlikeliness):
        head, rest = unsigned(part), tuple([other for other in parts if other is not part])
        named = not declared or head.name in declared
        if named and ledger.is_new(symbol_of(head)) and _on_distinct_variables(head, rest):
            if core.kind not in (EQ, XOR):  # ~ (head & rest) is half of: head <~> rest
                body = make(XOR, None, (part, make(AND, None, rest) if rest else TRUE))
            return quantify(length, body), (symbol_of(head), _dependencies(*rest))
    return None


class Binder:
    """A quantifier in its place. In effect it is universal (1), existential (-1) or both (0)."""

    def __init__(self, node: Node, effect: int, outer: Binder | None, place: int) -> None:
        self.node, self.effect, self.outer, self.place = node, effect, outer, place

    def scope(self) -> list[Binder]:
        """The binders around it, by de Bruijn index."""
        scope, binder = [], self.outer
        while binder:
            scope.append(binder)
            binder = binder.outer
        return scope


def binders(formula: Node) -> list[Binder]:
    """The quantifiers of a formula, in the order of writing."""
    found: list[Binder] = []
    waiting: list[tuple[Node, int, Binder | None]] = [(formula, 1, None)]
    while waiting:
        node, sign, outer = waiting.pop()
        if node.kind in (ALL, SOME):
            found.append(Binder(node, sign if node.kind == ALL else -sign, outer, len(found)))
            waiting.append((node.args[0], sign, found[-1]))
        elif node.kind in JUNCTIONS:
            whole = JUNCTIONS[node.kind][0]
            waiting += [(a, sign if s == whole else -sign, outer) for a, s in operands(node)[::-1]]
        elif node.kind in (NOT, IFF, XOR):
            waiting += [(arg, -sign if node.kind == NOT else 0, outer) for arg in node.args[::-1]]
    return found


def skolemize(formula: Node, terms: dict[int, Node]) -> tuple[Node, list[Introduction]]:
    """Put terms for the binders at the given places; a term's variables are its binder's scope.

    Whenever the formula is true, the new symbols can be given meanings that make the result true.
    """
    found = binders(formula)
    mentioned: dict[int, set[int]] = {}  # for each replaced binder, those in its term
    for place, term in sorted(terms.items()):
        if place not in range(len(found)) or found[place].effect != -1:
            raise FlawError("Skolemizes a quantifier that is not existential in effect")
        scope = found[place].scope()
        if formula.free or term.kind != FUN or term.free >> len(scope):
            raise FlawError("gives no Skolem term over the variables in scope")
        given = {scope[arg.name].place for arg in term.args if arg.kind == VAR}
        free = [each.place for i, each in enumerate(scope) if found[place].node.free >> i & 1]
        # The witness varies with the free variables. Universals fix those, and so does `given`
        # if it holds them, or all that an outer Skolem term depends on.
        if not (
            all(each in given or mentioned.get(each, {each}) <= given for each in free)
            or all(each.place in given for each in scope if each.effect == 1)
        ):
            raise FlawError(f"leaves out a variable that {term.name} must depend on")
        mentioned[place] = {each.place for i, each in enumerate(scope) if term.free >> i & 1}
    needs = _dependencies(formula)
    introductions = [(symbol_of(term), needs) for _, term in sorted(terms.items())]
    return _replace_binders(formula, terms, count()), introductions


def _replace_binders(node: Node, terms: dict[int, Node], places: Iterator[int]) -> Node:
    if node.kind in (PRED, EQ, TRUTH):
        return node
    term = terms.get(next(places)) if node.kind in (ALL, SOME) else None
    args = tuple([_replace_binders(arg, terms, places) for arg in node.args])
    return substitute(args[0], (term,)) if term else make(node.kind, None, args)


def _annotated_term(note: Note, scope: dict[str, int]) -> Node:
    if not "A" <= note[0][0] <= "Z" and note[0] != "[":
        return make(FUN, note[0], tuple([_annotated_term(arg, scope) for arg in note[1:]]))
    if len(note) > 1 or note[0] not in scope:
        raise FlawError(f"uses {note[0]} in its Skolem term, which is no variable in scope there")
    return make(VAR, scope[note[0]])


def _invert(node: Node, predicates: Collection[Symbol]) -> Node:
    if node.kind in (PRED, EQ, TRUTH):
        return negate(node) if node.kind == PRED and symbol_of(node) in predicates else node
    return make(node.kind, None, tuple([_invert(arg, predicates) for arg in node.args]))


def _certificate_fault(step: Step, problem: Problem) -> str:
    """The ProoVer rule that a step's annotations break, if any."""
    statement, source = step.statement, step.source
    if source in _NO_SOURCE:
        return "has no source"
    if statement.free and statement.language == "fof":
        return f"has the free variable {statement.free[0]}"
    if step.origin == LEAF:
        if source[0] != "file" or len(source) != 3:
            return "is a leaf without a source of the form file(path, name)"
        name = source[2][0]
        same = [each for each in problem.named.get(name, ()) if alike(each.formula, step.formula)]
        if name not in problem.named:
            return f"cites {name}, which is not in the problem"
        if not same:
            return f"differs from the problem's formula {name}"
        if not any(each.role == statement.role for each in same):
            return f"has the role {statement.role}, which {name} does not have in the problem"
    if step.origin != DERIVED:
        return ""
    stated = _statuses(step.notes)
    needed = {"negated_conjecture": "cth", "skolemize": "esa"}.get(step.rule, "thm")
    if len(stated) != 1:
        return "states more than one status" if stated else "states no status"
    if statement.role in ("axiom", "conjecture"):
        return f"is derived, yet has the role {statement.role}"
    if len(step.inferences) > 1:
        return ""
    if stated != {needed}:
        return f"has the status {stated.pop()}, where the rule {step.rule} needs {needed}"
    if any(len(parent) > 1 for parent in source[3][1:]):
        return "has a parent that is not a step"
    if needed != "thm" and len(set(step.parents)) != 1:
        return f"needs exactly one parent for the rule {step.rule}"
    if needed == "esa":
        notes, declared = set(step.skolem_notes()), step.declared("skolem")
        if len(notes) != 1:
            return "must name one variable and its term in skolemize(Variable, Term)"
        if set(declared) != {notes.pop()[1][0]}:
            return "must declare the head of its Skolem term, alone, in new_symbols(skolem, [...])"
    return ""


def _certificate_gap(step: Step) -> str:
    """What a step uses that the ProoVer rules are silent on, if anything."""
    role = step.statement.role
    if step.statement.language == "cnf":
        return "cnf"
    if step.origin == INTRODUCED:
        return "introduced(...)"
    if len(step.inferences) > 1 or step.source is not step.statement.source:
        return "a nested source"
    if role == "negated_conjecture":
        return "" if step.rule == role else f"the role {role} without being the negation"
    return "" if role in ("axiom", "conjecture", "plain") else f"the role {role}"


class Result:
    """A verdict. `culprit` is the step that it names, if any."""

    def __init__(self, verdict: str, steps: list[Step], culprit: Step | None = None) -> None:
        self.verdict, self.steps, self.culprit = verdict, steps, culprit


def check(
    statements: Sequence[Statement],
    problem: Problem,
    *,
    strict: bool = False,
    finder: Finder | None = None,
    eprover: str | None = "eprover",
    replays: bool = True,
    jobs: int = 1,
    all_flaws: bool = False,
    deadline: float = FOREVER,
) -> Result:
    """Decide a proof by `deadline`, a value of time.monotonic().

    Without `replays`, every consequence goes to E. BAD with no culprit means that no step is
    $false.
    """
    for statement in statements:
        if statement.language == "include":
            raise InputError(f"{statement.file}:{statement.line}: only a problem may include files")
    steps = [Step(statement) for statement in statements]
    finder = finder or Finder()
    checker = _Checker(steps, problem, strict, finder, all_flaws, deadline)
    decider = _Decider(checker, eprover, replays, jobs)
    out_of_time = False
    try:
        checker.set_goals()
        if checker.refutes() or all_flaws:
            decider.decide()
    except _FirstFlawError:
        pass
    except OutOfTimeError:
        out_of_time = True
    if checker.flawed or not checker.refutes():
        return Result(BAD, steps, checker.flawed[0] if checker.flawed else None)
    decider.give_up(out_of_time)
    unsettled = [step for step in steps if step.outcome != ACCEPTED]
    if not unsettled:
        return Result(GOOD, steps)
    # With E out of reach, that is the news, and not the time that the search then took.
    return Result(TIMEOUT if out_of_time and not decider.no_e else UNDECIDED, steps, unsettled[0])


class _FirstFlawError(Exception):
    """Ends the run."""


class _Checker:
    """Applies the rules to each step, and states as goals what they leave to be shown."""

    def __init__(
        self,
        steps: list[Step],
        problem: Problem,
        strict: bool,
        finder: Finder,
        all_flaws: bool,
        deadline: float,
    ) -> None:
        self.steps, self.problem, self.strict, self.finder = steps, problem, strict, finder
        self.all_flaws, self.deadline = all_flaws, deadline
        self.named: dict[str, Step] = {}
        self.flawed: list[Step] = []
        self.ledger = Ledger(problem)
        self.objects = {s for s in problem.symbols if s[0] == FUN and s[1][0] == '"'}
        self.options: dict[Step, list[Sequence[Node]]] = {}  # steps that may hide an extension
        self.taken_names: set[str] = set()
        self.axioms: set[Node] = set()  # in normal form, once a leaf is not found by its name
        self.by_symbol: dict[Symbol, list[Statement]] = {}
        self.unfolding: list[Node] | None = None

    def refutes(self) -> bool:
        return any(step.formula is FALSE and not step.imports_conjecture for step in self.steps)

    def accept(self, step: Step, method: str = RULES) -> None:
        step.outcome = UNDECIDED if step.caveat else ACCEPTED
        step.method, step.message, step.routes = method, step.caveat, ()

    def reject(self, step: Step, message: str) -> None:
        step.outcome, step.message, step.routes = FLAWED, message, ()
        self.flawed.append(step)
        if not self.all_flaws:
            raise _FirstFlawError

    def set_goals(self) -> None:
        ordered = self.check_graph()
        if self.strict:
            self.apply(self.check_certificate, self.steps)
        else:
            self.reread_inverted()
        self.apply(self.check_leaf, [step for step in ordered if step.origin == LEAF])
        self.ledger.promised = {term[0] for step in self.steps for _, term in step.skolem_notes()}
        introduced = [step for step in ordered if step.origin == INTRODUCED]
        # Where a definition could have two heads, the order in which provers number steps decides.
        introduced.sort(key=lambda step: (not step.declared(), len(step.name), step.name))
        self.apply(self.check_introduced, introduced)
        self.apply(self.check_derived, [step for step in ordered if step.origin == DERIVED])

    def apply(self, rule: Callable[[Step], None], steps: list[Step]) -> None:
        for step in steps:
            if monotonic() > self.deadline:
                raise OutOfTimeError
            try:
                if step.outcome == UNCHECKED:
                    rule(step)
            except FlawError as flaw:
                self.reject(step, str(flaw))

    def check_graph(self) -> list[Step]:
        """Returns the steps, parents first."""
        for step in self.steps:
            first = self.named.setdefault(step.name, step)
            if first is not step:
                self.reject(step, f"has the same name as the step on line {first.statement.line}")
        finished: dict[Step, bool] = {}  # False while its ancestors are being visited
        ordered = []
        for start in self.steps:
            path = [] if start in finished else [(start, iter(start.parents))]
            while path:
                step, parents = path[-1]
                finished[step] = False
                for name in parents:
                    parent = self.named.get(name)
                    if parent and parent not in finished:
                        path.append((parent, iter(parent.parents)))
                        break
                    if step.outcome == FLAWED:
                        continue
                    if parent and not finished[parent]:
                        self.reject(step, f"is on a cycle: it rests on itself through {name}")
                    elif not parent and name not in self.problem.named:
                        self.reject(step, f"cites the parent {name}, which does not exist")
                    elif not parent and self.strict:
                        self.reject(step, f"cites {name}, which is not a step{_STRICT_ONLY}")
                else:
                    finished[step] = True
                    ordered.append(path.pop()[0])
        return ordered

    def check_certificate(self, step: Step) -> None:
        fault, gap = _certificate_fault(step, self.problem), _certificate_gap(step)
        if fault:
            raise FlawError(fault + _STRICT_ONLY)
        if gap:
            step.caveat = f"uses {gap}, on which the certificate rules are silent{_STRICT_ONLY}"

    def reread_inverted(self) -> None:
        """Read p as ~ p where the prover meant that. Each step is then checked as it is read."""
        predicates, chosen = self.finder.inverted(self.steps)
        if not predicates:
            return
        affected = {step for step in self.steps if not symbols(step.formula).isdisjoint(predicates)}
        reread = {
            s for s in affected.intersection(chosen) if s.origin != LEAF and not s.states_negation
        }
        for step in self.steps:
            family = affected & {step, *[self.named.get(name) for name in step.parents]}
            as_printed = family <= reread and all(name in self.named for name in step.parents)
            if step.claims_consequence and family & reread and not as_printed:
                step.claims_consequence = False
                step.caveat = "mixes a predicate with its inverted namesake"
        for step in reread:
            step.formula = _invert(step.formula, predicates)

    def route(self, step: Step, *claims: tuple[Sequence[Node], Node]) -> Route:
        goals = [Goal(premises, conclusion, step) for premises, conclusion in claims]
        for goal in goals if self.objects else ():
            found = symbols(*goal.premises, goal.conclusion)
            if _EQUALITY in found:  # without equality, a model can always tell them apart
                known = self.objects if len(self.objects) <= _MOST_OBJECTS else self.objects & found
                pairs = combinations([make(FUN, name) for _, name, _ in sorted(known)], 2)
                goal.premises = [*goal.premises, *[negate(make(EQ, None, pair)) for pair in pairs]]
        return Route(goals)

    def require_equivalence(self, step: Step, formulas: list[Node], refutation: str) -> None:
        if any(normal(formula) is normal(step.formula) for formula in formulas):
            return self.accept(step)
        step.routes = [self.route(step, ([f], step.formula), ([step.formula], f)) for f in formulas]
        step.refutation, step.refutation_is_flaw = refutation, True

    def cited(self, step: Step) -> list[Statement]:
        name = step.source[2][0] if len(step.source) == 3 else step.name
        return self.problem.named.get(name) or self.problem.named.get(unquoted(name), [])

    def check_leaf(self, step: Step) -> None:
        step.justification = LEAF
        formula, cited, conjectural = step.formula, self.cited(step), step.statement.is_conjecture
        same = [f for f in cited if f.formula is formula or normal(f.formula) is normal(formula)]
        if same:
            kinds = [each.is_conjecture for each in same]
            step.imports_conjecture = conjectural if conjectural in kinds else kinds[0]
            return self.accept(step)
        step.imports_conjecture = conjectural
        if conjectural and not self.problem.conjectures:
            raise FlawError("states a conjecture, but the problem has none")
        if conjectural:
            whole = negate(self.problem.negation)
            formulas = list(dict.fromkeys([whole, *self.problem.conjectures]))
            return self.require_equivalence(step, formulas, "is not the problem's conjecture")
        if not self.axioms:
            self.axioms = {normal(f.formula) for f in self.problem.formulas if not f.is_conjecture}
        if normal(formula) in self.axioms:
            return self.accept(step)
        options: list[Sequence[Node]] = [[self.problem.premise(each)] for each in cited]
        step.routes = [self.route(step, (premises, formula)) for premises in options or [[]]]
        step.refutation = "is not given by the problem"
        self.options[step] = options

    def origins(self, step: Step, everywhere: bool) -> list[Sequence[Node]]:
        """The formulas that a leaf may come from: those with its rarest symbol, or with any."""
        if not self.by_symbol:
            for statement in self.problem.formulas:
                for symbol in symbols(statement.formula):
                    self.by_symbol.setdefault(symbol, []).append(statement)
        own = sorted(symbols(step.formula), key=str)
        holders = sorted(filter(None, map(self.by_symbol.get, own)), key=len)
        shared: dict[Statement, int] = {} if own else dict.fromkeys(self.problem.formulas, 0)
        for statements in holders if everywhere else holders[:1]:
            for statement in statements:
                shared[statement] = shared.get(statement, 0) + 1
        ranked = sorted(shared, key=lambda statement: -shared[statement])
        formulas = [each.formula for each in ranked if not each.is_conjecture]
        if step.statement.role == "negated_conjecture" and self.problem.conjectures:
            formulas.insert(0, self.problem.negation)
        if step.source or step.statement.language != "cnf":
            return [[formula] for formula in formulas]
        self.unfolding = self.unfolded() if self.unfolding is None else self.unfolding
        return [[formula, *self.unfolding] for formula in formulas]

    def unfolded(self) -> list[Node]:
        """The problem's equations f(Xs) = t that a clausifier has used to get rid of f."""
        absent = self.problem.symbols - symbols(*[step.formula for step in self.steps])
        return [
            statement.formula
            for statement in self.problem.formulas
            for body in [prefix(statement.formula)[1]]
            if body.kind == EQ and not statement.is_conjecture
            for head, rest in (body.args, body.args[::-1])
            if symbol_of(head) in absent and symbol_of(head) not in symbols(rest)
            if _on_distinct_variables(head, [rest])
        ]

    def check_introduced(self, step: Step) -> None:
        step.refutation = "is neither valid, nor a definition or Skolem axiom for a new symbol"
        try:
            defined = definition(step.formula, step.declared(), self.ledger)
            if defined and step.rule not in ("tautology", "assumption"):
                self.ledger.enter([defined[1]])
                if normal(defined[0]) is not normal(step.formula):
                    step.equivalence = defined[0]
                step.justification = EXTENSION
                return self.accept(step)
        except FlawError as flaw:
            step.refutation = str(flaw)
        step.routes = [self.route(step, ([], step.formula))]
        self.options[step] = [[]]

    def check_derived(self, step: Step) -> None:
        premises, implied, conjectures = [], [], 0
        for name in step.parents:
            parent = self.named.get(name)
            if parent is None:
                premises += [self.problem.premise(each) for each in self.problem.named[name]]
                conjectures += any(each.is_conjecture for each in self.problem.named[name])
            elif parent.imports_conjecture:  # only ever its negation, or anything would follow
                premises += [self.problem.negation] if self.problem.conjectures else []
                conjectures += 1
            else:
                premises.append(parent.formula)
                implied += [parent.equivalence] if parent.equivalence else []
        premises += implied
        single, negates = len(step.inferences) == 1, step.states_negation
        step.refutation = "does not follow from its parents"
        if conjectures:
            step.justification, step.negates = NEGATION, True
            only_conjectures = conjectures == len(step.parents)
            if not negates:
                self.check_implicit_negation(step, only_conjectures)
            if self.strict and single and step.rule != "negated_conjecture":
                raise FlawError(f"cites the conjecture, which only its negation may{_STRICT_ONLY}")
            # One clause cannot be expected to be the whole of the negation.
            if negates and only_conjectures and step.statement.language == "fof":
                refutation = "is not equivalent to the negated conjecture"
                return self.require_equivalence(step, [self.problem.negation], refutation)
        elif negates:
            step.refutation = "negates something that is not the conjecture"
            if self.strict and step.rule == "negated_conjecture":
                raise FlawError(step.refutation + _STRICT_ONLY)
            parents = [self.named[name] for name in step.parents if name in self.named]
            step.refutation_is_flaw = all(parent.caveat != _RESTATED for parent in parents)
        elif single and not step.claims_consequence and self.check_skolemization(step):
            return None
        step.routes = [self.route(step, (premises, step.formula))]
        step.refutation_is_flaw |= step.claims_consequence
        if not step.claims_consequence:
            self.options[step] = [premises]

    def check_implicit_negation(self, step: Step, only_conjectures: bool) -> None:
        step.refutation = "does not follow from the negated conjecture"
        if step.statement.is_conjecture:
            step.claims_consequence, step.caveat = False, _RESTATED
        elif step.claims_consequence and not (
            only_conjectures and step.statement.role == "negated_conjecture"
        ):
            raise FlawError("uses the conjecture as a premise, without negating it")

    def check_skolemization(self, step: Step) -> bool:
        """Recompute what its annotation describes. Returns False if that is no Skolemization."""
        notes = dict.fromkeys(step.skolem_notes())
        parent = self.named.get(step.parents[0]) if len(set(step.parents)) == 1 else None
        if not notes or not parent:
            return False
        found, names = binders(parent.formula), parent.statement.binders
        places = [
            [b for b, name in zip(found, names) if name == variable and b.effect == -1]
            for variable, _ in notes
        ]
        if self.strict and not places[0]:
            variable = next(iter(notes))[0]
            raise FlawError(
                f"names {variable}, which is no existential of its parent{_STRICT_ONLY}"
            )
        if not all(places) or (len(places) > 1 and max(map(len, places)) > 1):
            return False
        readings, faults = [], []
        for chosen in product(*places):  # several binders may have the one name
            try:
                terms = {}
                for binder, (_, note) in zip(chosen, notes):
                    scope = reversed(list(enumerate(binder.scope())))
                    terms[binder.place] = _annotated_term(
                        note, {names[b.place]: i for i, b in scope}
                    )
                result, introductions = skolemize(parent.formula, terms)
            except FlawError as fault:
                faults.append(fault)
                continue
            readings.append((result, introductions, chosen[0], terms))
            if alike(result, step.formula):
                del readings[:-1]
                break
        if not readings:
            raise faults[0]
        if len(readings) > 1 and not self.strict:
            return False
        result, introductions, binder, terms = readings[0]
        self.ledger.enter(introductions)
        step.justification = EXTENSION
        if self.strict:
            self.check_strict_skolemization(step, result, binder, terms[binder.place], parent)
        if result is step.formula or normal(result) is normal(step.formula):
            self.accept(step)
        else:
            step.routes = [self.route(step, ([result], step.formula))]
            step.refutation = "does not follow from the Skolemization that it describes"
        return True

    def check_strict_skolemization(
        self, step: Step, result: Node, binder: Binder, term: Node, parent: Step
    ) -> None:
        self.taken_names = self.taken_names or {name for _, name, _ in self.problem.symbols}
        nearby = {name for _, name, _ in self.ledger.needs[symbol_of(term)]}
        if term.name in self.taken_names or term.name in nearby:
            raise FlawError(f"introduces {term.name}, a name that is in use{_STRICT_ONLY}")
        self.taken_names.add(term.name)
        if not alike(result, step.formula):
            raise FlawError(f"is not {parent.name} with its Skolem term put in{_STRICT_ONLY}")
        universals = [make(VAR, i) for i, each in enumerate(binder.scope()) if each.effect == 1]
        if _in_order(term.args) != _in_order(universals):
            step.caveat = f"has Skolem arguments other than the universals in scope{_STRICT_ONLY}"


class _Decider:
    """Settles the goals, cheap before dear across the whole proof."""

    def __init__(self, checker: _Checker, eprover: str | None, replays: bool, jobs: int) -> None:
        self.checker, self.finder, self.deadline = checker, checker.finder, checker.deadline
        self.eprover, self.replays, self.jobs = eprover, replays, jobs
        self.no_e = ""  # why E could not be started
        self.open = checker.steps

    def decide(self) -> None:
        self.search(0)
        if not self.checker.strict:
            self.expand()
        self.search(0)
        for everywhere in (False, True):
            self.widen_leaves(everywhere)
            self.search(0)
        for effort in range(1, _LAST_EFFORT + 1):
            self.search(effort)
            self.consult_e(0.05 * 5**effort)

    def open_goals(self, step: Step) -> Iterator[Goal]:
        for route in sorted(step.routes, key=lambda route: not route.extends):
            for goal in route.goals:
                if goal.holds is None and step.routes and not route.failed:
                    yield goal

    def search(self, effort: int) -> None:
        for step in self.open:
            for goal in self.open_goals(step) if self.replays else ():
                if goal.effort < effort:
                    self.attempt(goal, effort)
                    if goal.holds:
                        self.review(step)
            self.review(step)
        self.open = [step for step in self.open if step.routes]

    def attempt(self, goal: Goal, effort: int) -> None:
        if monotonic() > self.deadline:
            raise OutOfTimeError
        goal.effort = effort
        if (effort == 0 and self.is_plain(goal)) or any(
            replay(goal, evidence, self.deadline)
            for evidence in self.finder.evidence(goal, effort, self.deadline)
        ):
            goal.holds, goal.method = True, REPLAY
        elif self.find_model(goal, effort):
            goal.holds, goal.method = False, COUNTERMODEL

    def is_plain(self, goal: Goal) -> bool:
        wanted = normal(goal.conclusion)
        for premise in map(normal, goal.premises):
            if premise is wanted or (premise.kind == AND and wanted in premise.args):
                return True
        return replay(goal, Evidence())

    def find_model(self, goal: Goal, effort: int) -> bool:
        models = self.finder.countermodels(goal, effort, self.deadline)
        goal.model = next((model for model in models if model.refutes(goal, self.deadline)), None)
        return goal.model is not None

    def expand(self) -> None:
        checker = self.checker
        options = {
            step: premises or checker.origins(step, everywhere=True)
            for step, premises in checker.options.items()
            if step.routes and any(map(checker.ledger.is_new, symbols(step.formula)))
        }
        if not options:
            return
        for proposal in self.finder.expansions(options, checker.ledger.is_new, self.deadline):
            # A step may rest on nothing but its own parents.
            if proposal.steps and all(
                proposal.premises in options.get(s, ()) for s in proposal.steps
            ):
                try:
                    route = self.proposed_route(proposal)
                except FlawError:
                    continue
                for step in proposal.steps:
                    step.routes = [*step.routes, route]

    def proposed_route(self, proposal: Expansion) -> Route:
        terms = make(PRED, "terms", tuple(proposal.terms.values()))
        whole = make(AND, None, (terms, proposal.source, *[f for f, _ in proposal.definitions]))
        if not all(map(_is_well_formed, subnodes([whole]))):
            raise FlawError("proposes something that is no formula")
        premises, claims, introductions = list(proposal.premises), [], []
        for formula, name in proposal.definitions:
            defined = None if formula.free else definition(formula, [name], self.checker.ledger)
            if not defined:
                raise FlawError("proposes no definition")
            premises.append(defined[0])
            introductions.append(defined[1])
        if proposal.terms:
            result, skolem_symbols = skolemize(proposal.source, proposal.terms)
            introductions += skolem_symbols
            claims.append((premises, proposal.source))
            premises = [result, *premises]
        claims += [(premises, step.formula) for step in proposal.steps]
        return Route(self.checker.route(proposal.steps[0], *claims).goals, introductions)

    def widen_leaves(self, everywhere: bool) -> None:
        """Let a leaf that its name does not explain come from other formulas of the problem."""
        checker = self.checker
        for step in self.open:
            if monotonic() > self.deadline:
                raise OutOfTimeError
            if step.origin == LEAF and not step.imports_conjecture:
                known = {tuple(r.goals[0].premises) for r in step.routes if not r.extends}
                others = [
                    each for each in checker.origins(step, everywhere) if tuple(each) not in known
                ]
                routes = [checker.route(step, (premises, step.formula)) for premises in others]
                step.routes = [*step.routes, *routes]
                # With new symbols, it may be a clausification that is not shown.
                new = symbols(step.formula) - checker.problem.symbols - {_EQUALITY}
                step.refutation_is_flaw = everywhere and not new

    def consult_e(self, seconds: float) -> None:
        if not self.eprover or self.no_e or not self.open:
            return
        unique = {goal: step for step in self.open for goal in self.open_goals(step)}
        wanted = (
            g for g, step in unique.items() if step.routes and g.strategy < len(_E_STRATEGIES)
        )
        decided = ask_e(self.eprover, wanted, seconds, self.jobs, self.deadline)
        try:
            for goal in decided:
                self.review(unique[goal])
        except OSError as error:
            self.no_e = f"{self.eprover}: {error.strerror}"
        finally:
            decided.close()
        for step in self.open:
            self.review(step)

    def review(self, step: Step) -> None:
        for route in step.routes:
            if not route.blocked and all(goal.holds for goal in route.goals):
                try:
                    self.checker.ledger.enter(route.introductions)
                except FlawError as flaw:
                    route.blocked, step.refutation = True, str(flaw)
                    continue
                route.introductions = ()  # for its siblings, they count once
                if route.extends:
                    step.justification = EXTENSION
                by_e = EPROVER in [goal.method for goal in route.goals]
                return self.checker.accept(step, EPROVER if by_e else REPLAY)
        if step.refutation_is_flaw and step.routes and all(route.failed for route in step.routes):
            refuted = [g for route in step.routes for g in route.goals if g.holds is False]
            if refuted and not any(map(self.fixed_meaning, refuted)):
                step.goal, step.method = refuted[0], refuted[0].method
                try:
                    if not step.goal.model:
                        self.find_model(step.goal, 1)
                finally:
                    model = step.goal.model
                    proof = f"countermodel of size {model.size}" if model else "E saturates"
                    self.checker.reject(step, f"{step.refutation} ({proof})")

    def fixed_meaning(self, goal: Goal) -> str:
        """A word whose meaning the goal's refutation ignored, so that it may be spurious."""
        found, objects = symbols(*goal.premises, goal.conclusion), self.checker.objects
        if _EQUALITY in found and len(objects) > 1 and objects - found:
            return str(min(objects - found)[1])
        for symbol in sorted(found - objects - {_EQUALITY}, key=str):
            name = str(symbol[1])
            one_spelling = re.fullmatch(r'".*|0|-?[1-9][0-9]*', name)
            if _is_value(name) and (_EQUALITY in found or not one_spelling):
                return name
            if name[0] == "$" and symbol not in self.checker.ledger.needs:
                return name
        return ""

    def give_up(self, out_of_time: bool) -> None:
        """Say of each step that is still open why it is."""
        for step in self.open:
            if not step.routes:
                continue
            goals = [goal for route in step.routes for goal in route.goals if not goal.holds]
            step.outcome = UNDECIDED
            step.goal = next(self.open_goals(step), goals[0] if goals else None)
            word = "" if out_of_time else next(filter(None, map(self.fixed_meaning, goals)), "")
            if step.goal is None or step.goal.holds is False:
                step.message = (
                    f"needs arithmetic or the meaning of {word}, which is not supported"
                    if word
                    else step.caveat or f"is not established: as it stands, it {step.refutation}"
                )
            elif self.no_e:
                step.message = (
                    f"needs the E prover, which cannot be run ({self.no_e}); "
                    "install it with `apt-get install eprover`, or set ATP_EPROVER_BIN"
                )
            elif step.goal.strategy == len(_E_STRATEGIES):
                step.message = "could not be decided: E gave no answer"
            else:
                step.message = "could not be decided" + " in time" * out_of_time
