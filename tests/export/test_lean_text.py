"""The Lean file as text. Whether Lean accepts it is tested in slow/test_lean.py."""

import re
import unittest

from support.export_cases import SOUND, STRICT, TYPED, doubling_definitions, from_text, theorem
from support.exports import exported
from support.lean_cases import KINDS, higher, shapes, typed
from support.proofs import GOOD

from proofguard.export import write_model_out
from proofguard.export.lean.names import named_after
from proover import Model, Problem, parse


def statement(case):
    text = exported("lean", case)[1]
    lines = text.partition("def Statement : Prop :=\n  ∀ ")[2].partition("\n\n")[0].split("\n")
    return [line.strip(" ,") for line in lines]


class StatementTest(unittest.TestCase):
    def test_symbols_are_variables_and_used_axioms_are_hypotheses(self):
        problem, proof = STRICT["syllogism"]
        self.assertEqual(
            statement((problem + "fof(spare, axiom, other).", proof)),
            [
                "(ι : Type u) [Nonempty ι]",
                "(mortal : ι → Prop)",
                "(s : ι)",
                "(man : ι → Prop)",
                "(a : ∀ X : ι, man X → mortal X)",
                "(b : man s)",
                "mortal s",
            ],
        )

    def test_every_connective(self):
        self.assertEqual(
            statement(STRICT["every connective"])[-3:],
            [
                "(a : ¬(p ↔ q) ∧ ¬(p ∧ r) ∧ p)",
                "(b : ∀ Z : ι, s Z)",
                "¬(q ∨ r) ∧ ((∀ Y : ι, t Y) → (∀ X : ι, s X))",
            ],
        )

    def test_sorts_are_types_that_are_not_empty(self):
        lines = statement(TYPED["sorts"])
        self.assertIn("(colour : Type u3) [Nonempty colour]", lines)
        self.assertIn("(of : «'Type'» → ι → colour)", lines)
        self.assertEqual(lines[-1], "∃ X : «'Type'», ∀ Y : ι, warm (of X Y)")

    def test_clauses_are_closed_and_contradictory(self):
        lines = statement(SOUND["clauses"])
        self.assertIn("(a : ∀ X : ι, p X ∨ q)", lines)
        self.assertEqual(lines[-1], "False")

    def test_several_conjectures_are_one_conjunction(self):
        self.assertEqual(statement(SOUND["several conjectures"])[-1], "p ∧ (∀ Y : ι, q Y)")

    def test_distinct_objects_are_hypotheses(self):
        lines = statement(STRICT["distinct objects"])
        self.assertIn("(b : ¬(c = d) ∧ ¬(c = e) ∧ ¬(d = e))", lines)
        self.assertRegex(lines[-2], r'\(Distinct1 : ¬\(«"[bc]"» = «"[bc]"»\)\)')

    def test_namesakes_stay_apart(self):
        self.assertEqual(
            statement(STRICT["repeated names"]), ["(p : Prop)", "(a : p)", "(a'2 : ¬p)", "False"]
        )
        formula = "![X]: ?[X]: p(p, X)"
        lines = statement(theorem(formula, p=formula))
        self.assertEqual(lines[-2], "(p'3 : ∀ X : ι, ∃ X' : ι, p p'2 X')")

    def test_names_stay_names(self):
        text = exported("lean", STRICT["awkward names"])[1]
        self.assertIn("∀ True' Type' X : ι,", text)
        self.assertIn("«end» «theorem» «1» «-2.5»", text)
        code = re.sub(r"«[ -~]*?»|(?m:^-- .*)", "", text)
        self.assertNotRegex(code, r"sorry|\baxiom\b|native_decide|«|»|--|/-")
        self.assertTrue(text.endswith("\n#print axioms Problem\n"))

    def test_definitions_are_not_unfolded(self):
        self.assertLess(len(exported("lean", doubling_definitions(60))[1]), 50_000)

    def test_the_statement_comes_before_every_lemma(self):
        text = exported("lean", STRICT["syllogism"])[1]
        self.assertLess(text.index("def Statement"), text.index("theorem Rule."))
        self.assertEqual(re.findall(r"(?m)^theorem \S+", text), ["theorem Problem"])

    def test_no_proof_mentions_a_name_that_a_symbol_can_hide(self):
        text = exported("lean", STRICT["congruence"])[1].partition("-- f\n")[2]
        words = set(re.findall(r"(?<![\w.])[a-z]\w*", text.partition("\n\n")[0]))
        self.assertEqual(words - set("abcdfgp") - {"fun", "have"}, {"private", "theorem"})

    def test_a_division_by_zero_is_an_unknown_function(self):
        self.assertIn("(«$quotient_e of $int by 0» : Int → Int)", statement(KINDS["integers"].case))

    def test_the_namespace_is_the_name_of_the_file(self):
        text = exported("lean", STRICT["syllogism"])[1]
        for path, name in (
            ("a/Group.lean", "Group"),
            ("PUZ001+1.é.lean", "«PUZ001+1.\\u{e9}»"),
            ("end", "«end»"),
            ("-", "Proof"),
        ):
            lines = re.findall(r"(?m)^(?:namespace|end|export) (\S+)", named_after(text, path))
            self.assertEqual(lines, [name] * 3)

    def test_ten_times_the_proof_is_about_ten_times_the_file(self):
        for small, large in zip(shapes(25).values(), shapes(250).values()):
            self.assertLess(len(exported("lean", large)[1]), 13 * len(exported("lean", small)[1]))

    def test_ten_times_the_proof_has_about_ten_times_the_declarations(self):
        for pair in zip(shapes(30).values(), shapes(300).values()):
            small, large = (exported("lean", each)[1].count("\nprivate ") for each in pair)
            self.assertLess(large, 11 * small)


class RefusalTest(unittest.TestCase):
    def test_models_that_are_not_covered(self):
        for why, case in (
            ("has numbers", typed("c: $int", "$less(c, 0)")),
            ("has Booleans as terms", typed("p: $o > $o; q: $o", "p(q)")),
            ("has polymorphism", typed("p: !>[A:$tType]: (A > $o); c: $i", "p($i, c)")),
            ("is higher-order", higher("p: $i > $o", "p = p")),
            ("does not tell the problem's distinct objects apart", theorem('p("a", "b")')),
        ):
            notes = []
            self.assertEqual(write_model_out(Model(1, {}), Problem(parse(case[0], "p")), notes), {})
            self.assertIn(f"the model {why}", notes[0])

    def test_reals_are_refused_by_name(self):
        problem, proof = from_text("tff(a, axiom, p & ~ p).")
        for case in (
            from_text("tff(a, axiom, $less(1.5, 1.0))."),
            from_text("tff(t, type, c: $real). tff(a, axiom, c != c)."),
            from_text("tff(a, axiom, $less($to_real(1), $to_real(1)))."),
            (problem + "tff(c, conjecture, ?[X:$real]: X = X).", proof),  # it is still the goal
        ):
            with self.subTest(case[0]):
                outcome, text = exported("lean", case)
                self.assertEqual((outcome.exit_code, text), (GOOD, None), outcome.status_line())
                self.assertIn("the problem uses $real", outcome.notes[-1])
