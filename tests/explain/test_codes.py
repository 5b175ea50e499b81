"""The documented codes are all that there are."""

import ast
import re
import unittest

from support import ROOT
from support.proofs import beside, check, leaf, skolemization, step

# The kernel raises these at evidence, models and proposals, and never at a step.
INTERNAL = {"no_definition", "no_false", "no_model", "not_replayed", "too_large", "uncertified"}
INTERNAL.add("unsupported")
PLACES = {"Flaw": 0, "broken": 1, "flaw_like": 2}  # of the code among the arguments


def words(node):
    """The strings that an expression may have as its value."""
    if isinstance(node, ast.IfExp):
        return words(node.body) | words(node.orelse)
    if isinstance(node, ast.BoolOp):
        return set().union(*map(words, node.values))
    return {node.value} if isinstance(node, ast.Constant) and node.value else set()


def codes_in(text):
    found, tree = set(), ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            place = PLACES.get(getattr(node.func, "id", None) or getattr(node.func, "attr", None))
            if place is not None:
                given = [each.value for each in node.keywords if each.arg == "code"]
                found.update(*map(words, given + node.args[place : place + 1]))
        elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "code":
            found |= words(node.value)
    found.update(re.findall(r'code: str = "(\w+)"', text))
    return found | set(re.findall(r'(?:return|objection =) "(\w+)", "(?:it|another)', text))


def documented():
    page = (ROOT / "docs" / "explanations.md").read_text(encoding="utf-8")
    return re.findall(r"(?m)^\| `(\w+)` \|", page.partition("\n## Codes")[2].partition("\n## ")[0])


class Codes(unittest.TestCase):
    def test_the_table_has_each_code_once_and_no_other(self):
        folders = [
            ROOT / "proofguard" / name for name in ("checking", "dialects", "formats", "explain")
        ]
        files = [ROOT / "proover.py", *[file for each in folders for file in each.rglob("*.py")]]
        found = set().union(*[codes_in(file.read_text(encoding="utf-8")) for file in files])
        self.assertEqual(
            sorted(documented()), sorted(found - INTERNAL), "see docs/explanations.md#codes"
        )

    def test_a_step_has_the_code_of_its_flaw(self):
        cases = {
            "not_consequence": step("s", "q", "a"),
            "missing_parent": step("s", "q", "gone"),
            "cycle": step("s", "q", "s"),
            "not_given": leaf("s", "axiom", "![X]: ~ r(X,X)", "a"),
            "skolem_arguments": skolemization("s", "![X]: r(X,k)", "a", "Y", "k"),
            "not_fresh": skolemization("s", "![X]: r(X,f(X))", "a", "Y", "f(X)"),
        }
        for code, text in cases.items():
            problem = beside("", a="![X]: ?[Y]: r(X,Y)", b="r(f(c),c)")[0]
            proof = beside(text, a="![X]: ?[Y]: r(X,Y)")[1]
            codes = {each["name"]: each["code"] for each in check(problem, proof).steps()}
            self.assertEqual({name: each for name, each in codes.items() if each}, {"s": code})
