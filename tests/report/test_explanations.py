"""What the details and the graph say about a flaw: differences, sentences, tables and lines."""

import unittest

from support.reports import (
    CASES,
    as_stored_by_2_0,
    compared,
    comparisons_record,
    countermodel,
    deduction,
    hostile_record,
    model_record,
    record,
    step,
    table,
    typed_record,
)

from proofguard.report.difference import differences
from proofguard.report.dot import dot_graph
from proofguard.report.page import proof_page
from proofguard.report.text import details
from proofguard.request import Request
from proofguard.result.outcome import Outcome


def details_of(made):
    def too_dear():
        raise AssertionError("the details asked for the used axioms")

    outcome = Outcome(Request("proof.s"), made["exit_code"])
    outcome.claim, outcome.established = made["claim"], made["established"]
    outcome.steps, outcome.model = lambda: made["steps"], lambda: made["model"]
    outcome.used_axioms = too_dear
    return details(outcome)


class Differences(unittest.TestCase):
    def test_only_what_differs_is_marked(self):
        for left, right, ours, theirs in [
            ("![X]: p(X)", "![Y]: p(Y)", [], []),
            ("![X]: p(X)", "?[Y]: p(Y)", ["!"], ["?"]),
            ("![X]: ![Y]: p(X,Y)", "![Y]: ![X]: p(X,Y)", ["X", "Y"], ["X", "Y"]),
            ("![X]: ![Y]: p(sk(Y))", "![A]: ![B]: p(sk(A,B))", [], ["A,"]),
            ("![X]: ![Y]: p(Y)", "![Y]: p(Y)", ["![X]:"], []),
            ("![X]: (![X]: p(X) & q(X))", "![A]: (![B]: p(B) & q(A))", [], []),
            ("![X]: ![X]: p(X)", "![A]: ![B]: p(A)", ["X"], ["A"]),
            ("![X:a]: p(X)", "![Y:b]: p(Y)", ["a"], ["b"]),
            ("(p1 => 'a b')", "(p12 <=> 'a b')", ["p1 =>"], ["p12 <=>"]),
            ("(p & ~ q & r & s)", "(p & q & r & t)", ["~", "s"], ["t"]),
            ("AND(P, Q)", "AND(P, R)", ["Q"], ["R"]),
            ("$false", "![X]: p(X)", [], []),
            ("", "", [], []),
        ]:
            with self.subTest(left=left, right=right):
                marked = [
                    [text[start:end] for start, end in spans]
                    for text, spans in zip((left, right), differences(left, right))
                ]
                self.assertEqual(marked, [ours, theirs])

    def test_the_details_cut_a_long_formula_around_the_difference(self):
        ours, theirs = ("p(a) | " * 500 + f"q({name})" + " | p(b)" * 500 for name in "cd")
        other = [compared("the expected result", theirs)]
        lines = details_of(record([step("s", outcome="flawed", formula=ours, compared=other)]))
        lines = lines.splitlines()
        self.assertEqual([lines[n][lines[n + 1].index("^")] for n in (2, 5)], ["c", "d"])
        self.assertLess(max(map(len, lines)), 110)


class Details(unittest.TestCase):
    def assert_has(self, text, *passages):
        for passage in passages:
            self.assertIn(passage, text)

    def test_comparisons_codes_and_every_rule(self):
        self.assert_has(
            details_of(comparisons_record()),
            "is not the problem's formula [leaf]\n",
            "    the problem's formula, order (kin.p:4):\n",
            "      ![X]: older(sk(X),X)\n" + " " * 20 + "^^^\n",
            "a parent from the problem, parent (kin.p:5):\n      ![X]: ?[Y]: older(Y,X)\n",
            "the Skolem term lacks X\n",
            "rules: 2 rw, 1 cn, 1 skolemize\n",
        )

    def test_sorts_numbers_and_assumptions(self):
        self.assert_has(
            details_of(typed_record()),
            "t3 (line 3): declaration by the rules\n",
            "leaf by replay, matched with ax\n",
            "consequence by replay, assuming left\n",
            "over node = {0, 1, 2}, colour = {0, 1}:\n",
            "hue: node > colour\n      hue | 0 1 2\n",
            "over $int, $rat:\n      x = 0\n      y = -3\n",
            "f(1/2) = 7\n      f(...) = 0 elsewhere\n",
        )

    def test_decisive_entries_come_first_in_a_large_model(self):
        values = {(a, b): a for a in range(5) for b in range(5)}
        model = countermodel(table("f", values, default=0), table("g", values, [(4, 2)]), size=5)
        text = details_of(record([step("s", outcome="flawed", countermodel=model)]))
        self.assertRegex(text, r"make it fail:\n +g\(4,2\) = 4\n +all entries:\n +g \| 0")

    def test_a_checked_model(self):
        self.assert_has(
            details_of(model_record()),
            "  $i = {e, a}\n",
            "  mul | e a\n    e | e a\n    a | a ?\n",
            "accepted  goal (group.p:3): the conjecture is false\n",
            "flawed    inverse (group.p:2): the axiom is false for X = a\n",
        )
        self.assertIn("established: CounterSatisfiable", details_of(model_record(good=True)))

    def test_of_several_conjectures_one_false_will_do(self):
        for values, wanted in [
            ((True, False), "accepted"),
            ((True, None), "undecided"),
            ((True, True), "flawed"),
        ]:
            made = model_record()
            formulas = made["model"]["formulas"]
            formulas[2:] = [{**formulas[2], "value": value} for value in values]
            self.assertEqual(details_of(made).count(f"{wanted:9} goal"), 2)

    def test_names_cannot_steer_a_terminal(self):
        text = details_of({**hostile_record(), "established": None})
        self.assertTrue(text.replace("\n", "").isprintable())
        self.assertNotIn("\nfof(forged", text)

    def test_natural_deduction_tells_proof_lines_from_file_lines(self):
        self.assert_has(
            details(deduction(CASES.replace("[∨I1 4]", "[∨I2 4]"))),
            "accepted  3. | OR(q, p) [∨I2 2]\n",
            "flawed    5. | OR(q, p) [∨I2 4]\n    proof line 5 (file line 9): OR_I2",
        )

    def test_a_syntax_error_is_pointed_at(self):
        for filler in ("", "\t", " " * 5_000):
            outcome = deduction(CASES.replace("| q ", f"| {filler}q) "))
            *_, before, line, marks = details(outcome).splitlines()
            self.assertEqual(before, "file line 7: 3. | OR(q, p) [∨I2 2]")
            self.assertEqual(line[marks.index("^") - 1 :][:2], "q)")
        cut_short = details(deduction(CASES.replace("END\n", "")))
        self.assertRegex(cut_short, r"4-5\]\nfile line 11: \n +\^\n$")


class Records(unittest.TestCase):
    def test_a_line_of_natural_deduction_knows_its_open_assumptions(self):
        steps = deduction(CASES).steps()
        self.assertEqual([s["assumptions"] for s in steps], [[], ["2"], ["2"], ["4"], ["4"], []])
        self.assertTrue(all(each["grounded"] for each in steps))

    def test_records_of_2_0_lack_the_new_keys_and_are_still_drawn(self):
        for made in (comparisons_record(), typed_record(), deduction(CASES).record()):
            for draw in (proof_page, dot_graph):
                self.assertIn(made["steps"][-1]["formula"], draw(as_stored_by_2_0(made)))
