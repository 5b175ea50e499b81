"""For tests that call the engine directly with typed terms and formulas, given as TFF text."""

import unittest

import proover
from support.engine import kernel_for

DECLARED = """a: $tType; b: $tType; box: $tType > $tType; c: a; d: a; e: b; k: $i; f: a > b;
    h: $o > a; p: a > $o; q: $o; r: $o; i: $int; j: $int; u: $rat; x: $real; y: $real;
    any: !>[A:$tType]: A; nice: !>[A:$tType]: (A > $o); n: $int > $o"""


def declarations(text=DECLARED):
    return "".join(f"tff(d, type, {each}).\n" for each in text.split(";"))


def worded(error):
    """Its message, and the term and the two types that a Flaw may carry."""

    def text(node):
        if isinstance(node, str):
            return node
        name = node.name[0] if isinstance(node.name, tuple) else node.name
        return f"{name}({','.join(map(text, node.args))})" if node.args else str(name)

    terms = getattr(error, "terms", {})
    if "actual" not in terms:
        return str(error)
    term, actual, expected = (text(terms[key]) for key in ("term", "actual", "expected"))
    return f"{error}: {term} has the type {actual}, where {expected} is expected"


class TypedTest(unittest.TestCase):
    """A kernel that knows the symbols of DECLARED."""

    def setUp(self):
        self.kernel = kernel_for(declarations())
        self.signature = self.kernel.question((), proover.TRUE).signature
        self.sorts = proover.Sorts(self.signature)

    def formula(self, text, language="tff"):
        statement = proover.parse(f"{language}(s, plain, {text}).", "proof", typed=True)[0]
        return self.kernel.typed(statement).formula

    def refuses(self, cause, function, *arguments):
        with self.assertRaises(proover.Flaw, msg=cause) as caught:
            function(*arguments)
        self.assertRegex(worded(caught.exception), cause)

    def term(self, text):
        return self.formula(f"({text}) = ({text})").args[0]

    def question(self, conclusion, *premises):
        return self.kernel.question(map(self.formula, premises), self.formula(conclusion))


def untyped_term(text):
    """No type is checked, and the free variables are the indices 0, 1, ... as they first occur."""
    formula = proover.parse(f"cnf(s, plain, holds({text})).", "proof")[0].formula
    return proover.prefix(formula)[1].args[0]
