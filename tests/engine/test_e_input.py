"""What E is told, and which of its answers count. A shell script stands in for E."""

import unittest
from unittest import mock

from support import FolderTest
from support.engine import formula, goal, kernel_for, problem_of
from support.typed_text import TypedTest, declarations

import proover
from proover import FOREVER, Fact, Flaw, Kernel, OutOfTimeError

OBJECTS = 'fof(a, axiom, p("a","b","c")).'


def told(question):
    """The formulas and declarations without their wrapping, and whether they say all."""
    text, is_whole = proover._e_input(question)
    return [line.split(",", 2)[2][:-2] for line in text.decode().splitlines()], is_whole


class Untyped(unittest.TestCase):
    def told(self, conclusion, problem=OBJECTS):
        return told(kernel_for(problem).question((), formula(conclusion)))

    def test_truth_and_a_chain_of_parity_are_written_as_tptp_has_them(self):
        for text in ("$true => $false", "$distinct(a,b) <~> (q <~> r)"):
            written = proover._e_input(goal(text))[0].decode()
            self.assertIn(text[:5] if "true" in text else "<~>", written)
            self.assertEqual(len(proover.parse(written, "e")), 1)

    def test_the_last_formula_is_the_conjecture(self):
        self.assertEqual(
            proover._e_input(goal("q(p)", "p => q(p)", "p")),
            (
                b"fof(a1,axiom,(s1 => s2(s3))).\nfof(a2,axiom,s1).\nfof(a3,conjecture,s2(s3)).\n",
                True,
            ),
        )

    def test_a_question_has_a_limit(self):
        with mock.patch.object(proover, "_MOST_EXPANDED", 2):
            self.assertIsNone(proover._e_input(goal("p(a,a)")))

    def test_distinct_is_spelt_out(self):
        self.assertEqual(self.told("$distinct(f(a),a)"), (["~ (s1 = s2(s1))"], True))

    def test_objects_are_unequal_where_that_can_matter(self):
        for conclusion, inequalities in (
            ('p("a","b")', 0),
            ('"a" = f("b")', 1),
            ("?[X]: X = c", 3),
        ):
            lines, is_whole = self.told(conclusion)
            self.assertEqual((len(lines) - 1, is_whole), (inequalities, True), conclusion)

    def test_it_is_not_whole_if_an_inequality_is_left_out(self):
        with mock.patch.object(proover, "_E_MOST_OBJECTS", 2):
            self.assertFalse(self.told("?[X]: X = c")[1])
        numbers = "fof(a, axiom, p(1,2))."
        self.assertFalse(self.told("?[X]: X = c", numbers)[1])
        self.assertTrue(self.told("p(1,2)", numbers)[1])


class Typed(TypedTest):
    def test_each_sort_and_each_instance_of_a_symbol_is_a_plain_word(self):
        self.assertEqual(
            told(self.question("![X:a]: (nice(a,X) | nice(b,any(b)))")),
            (
                [
                    *("s1:$tType", "s2:(s1)>$o", "s3:$tType", "s4:(s3)>$o", "s5:s3"),
                    "![X0:s1]: (s2(X0) | s4(s5))",
                ],
                True,
            ),
        )

    def test_an_existential_variable_has_its_sort_too(self):
        self.assertEqual(told(self.question("?[X:a]: p(X)"))[0][-1], "?[X0:s1]: s2(X0)")

    def test_it_is_written_in_tff(self):
        text, _ = proover._e_input(self.question("q"))
        self.assertEqual(text, b"tff(ds1,type,s1:$o).\ntff(a1,conjecture,s1).\n")

    def test_it_is_not_whole_with_a_sort_that_has_a_meaning(self):
        for text in ("n(i)", "![X:$o]: X"):
            self.assertFalse(told(self.question(text))[1], text)

    def test_what_e_cannot_be_asked(self):
        for text in ("![T:$tType]: nice(T,any(T))", "p($ite(q,c,d))"):
            self.assertIsNone(proover._e_input(self.question(text)), text)

    def test_only_objects_of_one_sort_are_compared(self):
        kernel = Kernel(problem_of(declarations('a: $tType; "a": a; "b": a; "c": $i')))
        lines, _ = told(kernel.question((), formula("?[X]: X = X")))
        self.assertEqual(sum(line.startswith("~") for line in lines), 1)


class Answers(FolderTest):
    def answers(self, script, questions=None, problem="", seconds=60, deadline=FOREVER, jobs=1):
        prover = self.write("prover", f"#!/bin/sh\n{script}\n")
        prover.chmod(0o755)
        asked = [(each, 0) for each in questions or [goal("q", "p")]]
        kernel = Kernel(problem_of(problem), deadline)
        found = dict(kernel.by_e(str(prover), asked, seconds, jobs))
        return [found.get(question, "no answer") for question, _ in asked]

    @staticmethod
    def saying(status, code=0):
        return f"while read line; do :; done; echo '# SZS status {status}'; exit {code}"

    def test_a_theorem_is_a_fact_that_assumes_the_premises(self):
        [fact] = self.answers(self.saying("Theorem"))
        self.assertEqual((fact.formula, fact.assumptions), (formula("q"), (formula("p"),)))

    def test_a_status_counts_only_alone_and_with_its_exit_code(self):
        for script, expected in (
            (self.saying("CounterSatisfiable", 1), False),
            (self.saying("CounterSatisfiable"), None),
            (self.saying("Theorem", 1), None),
            (self.saying("Theorem\n# SZS status GaveUp"), None),
            (self.saying(""), None),
        ):
            self.assertEqual(self.answers(script), [expected], script)

    def test_too_much_output_is_no_answer(self):
        with mock.patch.object(proover, "_E_MOST_OUTPUT", 5):
            self.assertEqual(self.answers(self.saying("Theorem")), [None])

    def test_a_saturation_counts_only_if_e_was_told_everything(self):
        partly = {"questions": [goal("?[X]: X != c")], "problem": "fof(a, axiom, p(1,2))."}
        self.assertEqual(self.answers(self.saying("CounterSatisfiable", 1), **partly), [None])
        self.assertIsInstance(self.answers(self.saying("Theorem"), **partly)[0], Fact)

    def test_a_long_question_is_sent_whole_or_has_no_answer(self):
        long = (b"%\n" * 100_000, True)
        counts = "[ $(wc -l) = 100000 ] && echo '# SZS status Theorem'"
        ignores = "exec 3<&0; sleep 5 >/dev/null & echo '# SZS status Theorem'"
        with mock.patch.object(proover, "_e_input", return_value=long):
            self.assertIsInstance(self.answers(counts)[0], Fact)
            self.assertEqual(self.answers(ignores), [None])

    def test_a_question_that_cannot_be_put_is_not_asked(self):
        with mock.patch.object(proover, "_e_input", return_value=None):
            self.assertEqual(self.answers(self.saying("Theorem")), [None])

    def test_each_question_gets_its_own_answer(self):
        script = (
            f"grep -q axiom && {{ {self.saying('Theorem')}; }}; {self.saying('Satisfiable', 1)}"
        )
        for jobs in (1, 2):
            answers = self.answers(script, [goal("p"), goal("p", "p"), goal("q")], jobs=jobs)
            self.assertEqual([each and each.rule for each in answers], [False, "by_e", False])

    def test_the_limits_of_time(self):
        self.assertEqual(self.answers("exec sleep 5", seconds=-1), ["no answer"])
        self.assertRaises(OutOfTimeError, self.answers, self.saying("Theorem"), deadline=0)

    def test_a_question_is_made_of_closed_formulas(self):
        open_ = proover.Question((), formula("![X]: p(X)").args[0])
        self.assertRaises(Flaw, self.answers, self.saying("Theorem"), [open_])
