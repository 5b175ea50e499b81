"""Reads and writes TSTP for the mutation tests, with no help from the product.

It is given only proofs that are known to be good, so it does not look for syntax errors.
"""

import re
from collections import namedtuple
from functools import lru_cache

from support import logic
from support.logic import Tree

# `source` is a Note or None. A list is a Note with the head "[", and `a:b` one with the head ":".
Line = namedtuple("Line", "language name role formula source")
Note = namedtuple("Note", "head args", defaults=((),))
Include = namedtuple("Include", "path selection")

TOKEN = re.compile(
    r"""[%#].*|/\*[\s\S]*?\*/|('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[$\w]+|<=>|<~>|=>|<=|!=|~[&|]|\S)"""
)


class UnreadableError(Exception):
    """The text is more than plain FOF and CNF."""


class _Reader:
    def __init__(self, text):
        tokens = [re.sub(r"^'([a-z]\w*)'$", r"\1", each) for each in TOKEN.findall(text) if each]
        self.tokens, self.place = [*tokens, ""], 0

    def take(self, expected=None):
        token = self.tokens[self.place]
        if not token or expected not in (None, token):
            raise UnreadableError(f"expected {expected or 'more'}, found {token!r}")
        self.place += 1
        return token

    def skip(self, token):
        found = self.tokens[self.place] == token
        self.place += found
        return found

    def several(self, item, closer):
        items = []
        while not self.skip(closer):
            if items:
                self.take(",")
            items.append(item())
        return tuple(items)

    def statements(self):
        while self.tokens[self.place]:
            language = self.take()
            self.take("(")
            name = self.take()
            if language == "include":
                yield Include(name.strip("'"), self.note() if self.skip(",") else None)
            else:
                self.take(",")
                role = self.take()
                self.take(",")
                formula = self.formula()
                yield Line(language, name, role, formula, self.note() if self.skip(",") else None)
            if self.skip(","):
                self.note()
            self.take(")")
            self.take(".")

    def formula(self):
        operands = [self.unit()]
        connective = self.tokens[self.place]
        while connective in logic.TRUTH_TABLES and self.skip(connective):
            operands.append(self.unit())
        return logic.join(connective, *operands) if operands[1:] else operands[0]

    def unit(self):
        if self.skip("("):
            formula = self.formula()
            self.take(")")
            return formula
        if self.skip("~"):
            return logic.negation(self.unit())
        if self.tokens[self.place] in logic.QUANTIFIERS:
            quantifier = self.take()
            self.take("[")
            variables = self.several(self.take, "]")
            self.take(":")
            return logic.bind(quantifier, variables, self.unit())
        left = self.term()
        if self.skip("="):
            return logic.join("=", left, self.term())
        if self.skip("!="):
            return logic.negation(logic.join("=", left, self.term()))
        is_truth = left.name in ("$true", "$false")
        return Tree(left.name) if is_truth else left._replace(kind="predicate")

    def term(self):
        name = self.take()
        if name[0].isupper():
            return Tree("var", name)
        return Tree("function", name, self.several(self.term, ")") if self.skip("(") else ())

    def note(self):
        head = self.take()
        if head in ("$cnf", "$fof") and self.skip("("):
            note = Note(f"{head}({logic.text(self.formula())})")
            self.take(")")
        elif head == "[" or self.skip("("):
            note = Note(head, self.several(self.note, "]" if head == "[" else ")"))
        else:
            note = Note(head)
        return Note(":", (note, self.note())) if self.skip(":") else note


def read(text):
    return list(_Reader(text).statements())


def read_formula(text):
    return _Reader(text).formula()


@lru_cache(maxsize=None)
def read_problem(path):
    """The lines of a problem and of its includes."""
    lines = []
    for each in read(path.read_text(encoding="utf-8")):
        if isinstance(each, Line):
            lines.append(each)
            continue
        places = [folder / each.path for folder in (path.parent, path.parent.parent)]
        if not any(place.exists() for place in places):
            raise UnreadableError(f"cannot find {each.path}")
        included = read_problem(next(place for place in places if place.exists()))
        chosen = each.selection and {name.head for name in each.selection.args}
        lines += [line for line in included if not chosen or line.name in chosen]
    return lines


def note_text(note):
    inner = [note_text(arg) for arg in note.args]
    if note.head in (":", "["):
        return ":".join(inner) if note.head == ":" else f"[{','.join(inner)}]"
    return f"{note.head}({','.join(inner)})" if inner else note.head


def write(lines):
    texts = []
    for language, name, role, formula, source in lines:
        annotation = f", {note_text(source)}" if source else ""
        texts.append(f"{language}({name}, {role}, {logic.text(formula)}{annotation}).\n")
    return "".join(texts)


def is_leaf(line):
    return not line.source or line.source.head in ("file", "theory", "unknown", "creator")


def is_introduced(line):
    return bool(line.source) and line.source.head in ("introduced", "definition")


def parent_places(note, path=()):
    """The path and name of each parent in a source, nested inferences included."""
    if note.head == "inference":
        for place, parent in enumerate(note.args[2].args):
            yield from parent_places(parent, (*path, 2, place))
    elif note.head == ":":
        yield path, note.args[0].head
    elif not note.args:
        yield path, note.head


def parents(line):
    return (
        []
        if is_leaf(line) or is_introduced(line)
        else [name for _, name in parent_places(line.source)]
    )


def remove_at(note, path):
    """The note without the argument at the path."""
    siblings = note
    for place in path[:-1]:
        siblings = siblings.args[place]
    rest = siblings.args[: path[-1]] + siblings.args[path[-1] + 1 :]
    return logic.replace_at(note, path[:-1], siblings._replace(args=rest))


def read_note(text):
    return _Reader(text).note()
