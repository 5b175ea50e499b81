"""What a flawed step is compared with, and the bound on a record's size."""

import json

from support.engine import formula
from support.proofs import ProofTest, beside, check, given, leaf, negation, skolemization, step

from proofguard.explain.room import excerpt, length
from proofguard.explain.wording import as_written
from proofguard.notation import show
from proofguard.report.dot import dot_graph
from proofguard.report.page import proof_page
from proofguard.report.text import details
from proover import parse

SOME = "![X,Z]: ?[Y]: r(X,Y,Z)"


class Written(ProofTest):
    def test_signs_of_two_characters_stay_whole(self):
        for role, text in (("plain", "$let(k: t,k := c,p(k))"), ("type", "k: !>[A:$tType]: A")):
            self.assertEqual(as_written(parse(f"tff(a, {role}, {text}).", "f")[0]), text)


class Compared(ProofTest):
    def compared(self, case, name="s", **options):
        outcome = check(*case, **options)
        found = self.finding(outcome, name)
        brief = next(each for each in outcome.outline() if each["name"] == name)
        for key in ("formula", "compared", "missing") if found["message"] else ():
            self.assertEqual(brief[key], found[key])
        self.missing = found["missing"]
        return [(each["label"], each["name"], each["formula"]) for each in found["compared"]]

    def test_a_wrong_leaf(self):
        case = beside(leaf("s", "axiom", "q => p", "a"), a="p => q")
        for profile in self.profiles:
            found = self.compared(case, profile=profile)
            self.assertEqual(found, [("the problem's formula", "a", "(p => q)")])

    def test_a_leaf_with_no_name_is_set_beside_the_likeliest(self):
        case = beside("fof(s, axiom, q => p).\n", x="r & ~ p", a="p => q")
        self.assertEqual(self.compared(case), [("the problem's formula", "a", "(p => q)")])

    def test_a_wrong_negation(self):
        case = beside(negation("![X]: ~ p(X)", name="s"), "![X]: p(X)")
        self.assertEqual(self.compared(case), [("the negated conjecture", "c", "~ ![X]: p(X)")])

    def test_a_wrong_skolemization(self):
        case = beside(skolemization("s", "![A,B]: r(B,k(A,B),A)", "a", "Y", "k(X,Z)"), a=SOME)
        for profile in self.profiles:
            wanted = ("the expected result", None, "![A]: ![B]: r(A,k(A,B),B)")
            self.assertEqual(self.compared(case, profile=profile), [wanted])

    def test_missing_arguments(self):
        self.compared(beside(skolemization("s", "![X,Z]: r(X,k,Z)", "a", "Y", "k"), a=SOME))
        self.assertEqual(self.missing, ["X", "Z"])

    def test_a_symbol_that_is_not_new(self):
        first = skolemization("first", "p(k)", "a", "X", "k") + step("child", "p(k) | r", "first")
        second = skolemization("s", "q(k)", "b", "X", "k")
        axioms = {"a": "?[X]: p(X)", "b": "?[X]: q(X)"}
        found = self.compared(beside(first + second, **axioms))
        self.assertEqual(found, [("the other introduction", "first", "p(k)")])
        found = self.compared(beside(second, **axioms, old="r(k)"))
        self.assertEqual(found, [("the problem's formula", "old", "r(k)")])

    def test_the_reused_symbol_is_what_is_marked(self):
        case = beside(skolemization("s", "q(k)", "b", "X", "k"), b="?[X]: q(X)", old="r(k)")
        self.assertRegex(details(check(*case)), r" {6}q\(k\)\n {8}\^\n")

    def test_the_model_against_cases_is_not_said_to_satisfy_them(self):
        problem, proof = given(a="~ p")
        proof += "fof(h, assumption, p, introduced(assumption, [], []))."
        text = details(check(problem, proof + step("f", "$false", "a", "h")))
        self.assertIn("none of the refuted cases holds", text)

    def test_a_parent_from_the_problem(self):
        case = given(a="p & ~ p")[0], step("s", "$false", "a")
        self.assertEqual(self.compared(case), [("a parent from the problem", "a", "(p & ~ p)")])


class Bounded(ProofTest):
    def within(self, case, characters):
        outcome = check(*case, all_flaws=True)
        record = outcome.record()
        for text in (json.dumps(record), dot_graph(record), proof_page(record), details(outcome)):
            self.assertLess(len(text), characters)
        self.assertIn("cut or left out", record["notes"][-1])
        return record

    def test_skolem_terms_that_nest_and_share(self):
        names = [f"Y{n}" for n in range(30)]
        terms = [f"k{n}(X,{before},{before})" for n, before in enumerate(["X", *names])]
        notes = ", ".join(f"skolemize({name}, {term})" for name, term in zip(names, terms))
        wrong = step("s", "![X]: p(X,X)", "a", rule="skolemize", notes=f"status(esa), {notes}")
        record = self.within(beside(wrong, a=f"![X]: ?[{','.join(names)}]: p(X,Y29)"), 200_000)
        self.assertTrue(record["steps"][3]["compared"][0]["formula"].startswith("![X]: p(X,k29("))

    def test_a_long_formula_that_many_steps_cite(self):
        problem = given(a=f"{'p' * 100_000} & q", b="~ q")[0]
        proof = "".join(step(f"s{n}", "r", "a") for n in range(100)) + step("f", "$false", "a", "b")
        record = self.within((problem, proof), 2_500_000)
        self.assertIn("p" * 100_000, record["steps"][0]["obligation"])

    def test_a_long_name_that_many_leaves_match(self):
        leaves = "".join(f"fof(s{n}, axiom, $false).\n" for n in range(100))
        self.within((f"fof({'n' * 100_000}, axiom, $false).", leaves), 1_000_000)

    def test_a_length_is_about_that_of_the_text(self):
        each = formula("![X]: (parent(X,mother(X)) => ~ ?[Y]: (Y = X & older(Y,mother(X))))")
        self.assertAlmostEqual(length([each]) / len(show(each)), 1, delta=0.5)
        self.assertEqual(excerpt(each), show(each))
