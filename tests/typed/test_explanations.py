"""Countermodels and obligations of typed steps."""

import subprocess

from support import EPROVER, needs_e
from support.proofs import check

import proover
from typed.test_steps import TypedTest, deduction


def refuted(*formulas):
    return next(step for step in check(*deduction(*formulas)).steps() if step["name"] == "x")


def tables(model):
    return {table["name"]: table for table in model["functions"] + model["predicates"]}


def decisive(table):
    return [(e["arguments"], e["value"]) for e in table["entries"] if e.get("decisive")]


class CountermodelTest(TypedTest):
    def test_each_sort_has_its_size(self):
        model = refuted("![Y:b]: f(c) = Y", "![X:a,Y:a]: X = Y")["countermodel"]
        self.assertEqual(model["sorts"], {"a": 1, "b": 2})
        f = tables(model)["f"]
        self.assertEqual(f["type"], "a > b")
        self.assertEqual(decisive(f), [([0], 1 - model["failing_instance"]["Y"])])

    def test_booleans_are_booleans(self):
        model = refuted("![X:$o]: s(X)", "s($true)")["countermodel"]
        self.assertIs(model["failing_instance"]["X"], False)
        entries = [(e["arguments"], e["value"]) for e in tables(model)["s"]["entries"]]
        self.assertEqual(repr(entries), "[([False], False), ([True], True)]")
        self.assertEqual(decisive(tables(model)["s"]), [([False], False)])

    def test_a_type_argument_is_its_text(self):
        premises = "![X]: nice($i,X)", "![X:a]: nice(a,X)"
        model = refuted("![A:$tType,X:A]: nice(A,X)", *premises)["countermodel"]
        self.assertEqual(model["failing_instance"], {"A": "b", "X": 0})
        self.assertEqual(tables(model)["nice"]["type"], "!>[T0: $tType]: (T0 > $o)")
        self.assertEqual(decisive(tables(model)["nice"]), [(["b", 0], False)])

    def test_only_the_branch_that_is_taken_decides(self):
        found = tables(refuted("p($ite(r,c,d))", "r")["countermodel"])
        self.assertEqual([name for name in found if decisive(found[name])], ["c", "p", "r"])


class ObligationTest(TypedTest):
    def test_it_reads_back_as_the_same_question(self):
        for formulas in (
            ("![A:$tType,X:box(A)]: nice(box(A),X)", "q(f(c))"),
            ("s(![X:a]: p(X))", "p($ite(r & s(r),c,h(~ r)))"),
        ):
            again = proover.Problem(proover.parse(refuted(*formulas)["obligation"], "x.p"))
            problem = proover.Problem(proover.parse(deduction("r", *formulas)[0], "problem.p"))
            stated = {each.formula for each in problem.formulas if each.name in ("a0", "a1")}
            self.assertEqual({each.formula for each in again.formulas}, stated)

    @needs_e
    def test_e_reads_it(self):
        text = refuted("f(c) = e", "![X:a,Y:a]: X = Y")["obligation"]
        answer = subprocess.run([EPROVER, "-s"], input=text, capture_output=True, text=True)
        self.assertIn("SZS status CounterSatisfiable", answer.stdout)
