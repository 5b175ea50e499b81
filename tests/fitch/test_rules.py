"""Natural deduction: rules, boxes, tasks and the text around a proof."""

import unittest

from support.fitch import EVERY_RULE, UNPROVABLE, judged, proof, verdict

from proofguard.fitch.recognise import is_fitch, is_task

GOOD = "VerifiedGood"
SIMPLE = proof("p", "OR(p, q)", "p [premise]", "OR(p, q) [OR_I1 1]")
SIMPLE_TASK = "premises: p\ngoal: OR(p, q)\n"


class Table(unittest.TestCase):
    def assert_reasons(self, cases, task=None):
        for text, reason in cases:
            with self.subTest(text=text):
                self.assertEqual(verdict(text, task)[: len(reason)], reason)


class Rules(Table):
    def test_every_rule_under_every_name(self):
        spellings = {
            "premise": "prem",
            "assume": "ass hyp assumption",
            "reit": "reiterate copy",
            "AND_I": "&I ∧I andI",
            "AND_E1": "&E1 ∧E1 andE1",
            "AND_E2": "&E2 ∧E2 andE2",
            "OR_I1": "|I1 ∨I1 orI1",
            "OR_I2": "|I2 ∨I2 orI2",
            "OR_E": "|E ∨E orE",
            "IMPL_I": "->I →I implI",
            "IMPL_E": "->E →E implE MP ModusPonens",
            "NOT_I": "~I ¬I notI",
            "NOT_E": "~E ¬E notE",
            "BOT_E": "⊥E EFQ explosion exFalso",
            "DNE": "DN doubleNeg",
            "LEM": "EM excludedMiddle",
        }
        for rule, others in spellings.items():
            self.assertIn(f"[{rule}", EVERY_RULE)
            names = [n for name in (rule, *others.split()) for n in (name.lower(), name.upper())]
            self.assert_reasons((EVERY_RULE.replace(f"[{rule}", f"[{n}"), GOOD) for n in names)

    def test_two_rules_cite_in_either_order(self):
        swapped = EVERY_RULE.replace("NOT_E 3, 6", "NOT_E 6, 3").replace("E 2, 4", "E 4, 2")
        self.assertEqual(verdict(swapped), GOOD)

    def test_each_rule_refuses_a_near_miss(self):
        misses = [
            ("1. AND(p, q)", "1. AND(q, p)", "premise at line 1: AND(q, p) is not a declared"),
            ("2. IMPL(q, BOT)", "2. AND(p, q)", "premise at line 2: AND(p, q) is stated more"),
            ("| p [reit 9]", "| AND(p, q) [premise]", "premise at line 11: a premise must stand"),
            ("| s [assume]", "| s [assume 1]", "assume at line 10: expected the form [assume]"),
            ("AND_E1 1", "AND_E2 1", "AND_E2 at line 3"),
            ("AND_E2 1", "AND_E1 1", "AND_E1 at line 4"),
            ("AND_I 4, 3", "AND_I 3, 4", "AND_I at line 5: AND_I gives AND(A, B) from A and B"),
            ("AND_I 4, 3", "AND_I 4", "AND_I at line 5: expected the form [AND_I a, b]"),
            ("NOT_E 3, 6", "NOT_E 4, 6", "NOT_E at line 7"),
            ("| BOT [NOT_E", "| q [NOT_E", "NOT_E at line 7"),
            ("NOT_I 6-7", "NOT_I 6-6", "NOT_I at line 8"),
            ("NOT(NOT(p)) [NOT_I", "p [NOT_I", "NOT_I at line 8"),
            ("p [DNE 8]", "NOT(p) [DNE 8]", "DNE at line 9"),
            ("reit 9", "reit 4", "reit at line 11"),
            ("IMPL(s, p)", "IMPL(p, s)", "IMPL_I at line 12"),
            ("IMPL_I 10-11", "IMPL_I 10, 11", "IMPL_I at line 12: expected the form [IMPL_I a-b]"),
            ("IMPL_E 2, 4", "IMPL_E 2, 3", "IMPL_E at line 13"),
            ("BOT [IMPL_E 2, 4]", "s [IMPL_E 12, 3]", "IMPL_E at line 13"),
            ("BOT_E 13", "BOT_E 3", "BOT_E at line 14"),
            ("OR(r, NOT(r))", "OR(NOT(r), r)", "LEM at line 15"),
            ("OR(r, NOT(r))", "OR(r, NOT(s))", "LEM at line 15"),
            ("OR_I1 16", "OR_I2 16", "OR_I2 at line 17"),
            ("OR_I2 14", "OR_I1 14", "OR_I1 at line 19"),
            ("16-17, 18-19", "16-17, 16-17", "OR_E at line 20"),
            ("16-17, 18-19", "18-19, 16-17", "OR_E at line 20"),
            ("16-17, 18-19", "16-17, 18-18", "OR_E at line 20"),
            ("16-17, 18-19", "16-16, 18-19", "OR_E at line 20"),
        ]
        self.assert_reasons(
            (EVERY_RULE.replace(old, new), f"RULE_VIOLATION / {why}") for old, new, why in misses
        )

    def test_unknown_rules(self):
        self.assert_reasons(
            (SIMPLE.replace("OR_I1", name), f"UNKNOWN_RULE / NAME at line 2: '{name}")
            for name in ("OR_I", "modus tollens")
        )

    def test_a_premise_declared_twice_may_be_stated_twice(self):
        self.assertEqual(verdict(proof("p, p", "p", "p [premise]", "p [premise]")), GOOD)

    def test_steps_say_how_far_the_check_came(self):
        outcome = judged("Prose.\n" + EVERY_RULE.replace("p [AND_E1 1]", "q  [&E1 1]"))
        steps = outcome.steps()
        expected = ["accepted"] * 2 + ["flawed"] + ["unchecked"] * 17
        self.assertEqual([step["outcome"] for step in steps], expected)
        wanted = {"name": "3", "line": 7, "rule": "AND_E1", "parents": ["1"], "formula": "q"}
        self.assertEqual({key: steps[2][key] for key in wanted}, wanted)
        self.assertEqual((steps[6]["formula"], steps[7]["parents"]), ("| BOT", ["6", "7"]))
        self.assertEqual(outcome.refusal, {"class": "RULE_VIOLATION", "id": "AND_E1"})


class Boxes(Table):
    def test_refusals(self):
        p, q = "| p [assume]", "| q [assume]"
        cases = [
            ([], "EMPTY"),
            ([p], "OPEN_BOX at line 1"),
            (["p [assume]"], "DEPTH at line 1: assume opens a box"),
            (["| | p [assume]"], "DEPTH at line 1: assume opens one box"),
            ([p, "| | p [reit 1]"], "DEPTH at line 2: only assume"),
            ([p, "IMPL(p, p) [IMPL_I 1-1]", "| p [reit 1]"], "DEPTH at line 3: only assume"),
            (["p [reit 1]"], "CITATION at line 1: 1 is not an earlier line"),
            ([p, "| p [reit 0]"], "CITATION at line 2: 0 is not"),
            ([p, "IMPL(p, p) [IMPL_I 1-2]"], "CITATION at line 2: 2 is not"),
            ([p, "p [reit 1]"], "SCOPE at line 2"),
            ([p, q, "| p [reit 1]"], "SCOPE at line 3"),
            ([p, q, "| | r [assume]", "| | p [reit 1]"], "SCOPE at line 4"),
            ([p, q, "IMPL(p, q) [IMPL_I 1-2]"], "RANGE at line 3: 1-2 does not end"),
            ([p, "| " + q, "IMPL(p, q) [IMPL_I 1-2]"], "RANGE at line 3: 1-2 does not end"),
            ([q, p, "IMPL(p, q) [IMPL_I 2-1]"], "RANGE at line 3: 2-1 does not end"),
            ([p, "| p [reit 1]", "IMPL(p, p) [IMPL_I 2-2]"], "RANGE at line 3: 2-2 does not start"),
            ([p, "| IMPL(p, p) [IMPL_I 1-1]"], "RANGE at line 2: 1-1 is a box that is still open"),
            (
                [p, "| " + q, "| | p [reit 1]", "IMPL(q, p) [IMPL_I 2-3]"],
                "RANGE at line 4: 2-3 is a box that does not stand directly",
            ),
            (
                [p, "| " + q, "| | p [reit 1]", q, "| IMPL(q, p) [IMPL_I 2-3]"],
                "RANGE at line 5: 2-3 is a box that does not stand directly",
            ),
            ([p, q, "| IMPL(p, p) [IMPL_I 1-1]"], "RANGE at line 3: 1-1 is a box that does not"),
        ]
        self.assert_reasons((proof("", "p", *lines), f"STRUCTURE / {why}") for lines, why in cases)

    def test_a_range_may_end_before_its_box_does(self):
        lines = ["| p [assume]", "| OR(p, q) [OR_I1 1]", "| | q [assume]", "IMPL(p, p) [->I 1-1]"]
        self.assertEqual(verdict(proof("", "IMPL(p, p)", *lines)), GOOD)

    def test_numbers_have_no_gaps(self):
        reason = "STRUCTURE / NUMBERING at line 2: it is numbered 3"
        self.assertEqual(verdict(SIMPLE.replace("2.", "3.")), reason)


class Tasks(Table):
    def test_a_proof_must_answer_its_task(self):
        cases = [
            (proof("p, q", "p", "p [premise]"), GOOD),
            (proof("q, p", "p", "p [premise]"), GOOD),
            (proof("p", "p", "p [premise]"), GOOD),
            (proof("p, r", "p", "p [premise]"), "ANSWER_MISMATCH / PREMISES : the proof declares"),
            (proof("p, p", "p", "p [premise]"), "ANSWER_MISMATCH / PREMISES"),
            (proof("P", "p", "P [premise]"), "ANSWER_MISMATCH / PREMISES"),
            (proof("q", "q", "q [premise]"), "ANSWER_MISMATCH / GOAL"),
            (proof("p, q", "p", "p [premise]", "q [premise]"), "ANSWER_MISMATCH / LAST_LINE"),
            (proof("q", "p", "p [premise]"), "RULE_VIOLATION / premise"),
        ]
        self.assert_reasons(cases, "premises: p, q\ngoal: p\n")

    def test_a_malformed_task_is_unknown_whatever_the_answer(self):
        for task, why in [
            ("premises: p\n", "line 2, column 1: expected 'goal:'"),
            ("goal: p", "expected 'premises:'"),
            ("premises: p,\ngoal: p", "line 1, column 13: expected an atom"),
            ("premises: p\ngoal: p, q", "line 2, column 8: expected the end of the formula"),
            ("premises: p\ngoal: p\npremises: q", "line 3, column 1: expected nothing after"),
            ("premises: p\npremises: q\ngoal: p", "line 2, column 1: expected 'goal:'"),
            ("fof(a, axiom, p).", "expected 'premises:'"),
            (SIMPLE, "if the arguments are swapped"),
            (UNPROVABLE, "if the arguments are swapped"),
        ]:
            for answer in (SIMPLE, UNPROVABLE, "garbage"):
                with self.subTest(task=task, answer=answer):
                    outcome = judged(answer, task)
                    self.assertEqual(outcome.exit_code, 2)
                    self.assertIn(why, outcome.reason)


class Text(Table):
    def test_what_models_put_around_a_proof(self):
        texts = [
            f"Here is a proof; the goal: easy.\n\n```text\n{SIMPLE}```\nThat ends the PROOF.",
            f"## Proof\nPremises: p\nGoal: OR(p, q)\n1. We use OR_I1.\n\n{SIMPLE}",
            f"It is in cnf (conjunctive normal form), 100% sure. {SIMPLE}",
            f"No need for ANSWER: UNPROVABLE\n{SIMPLE}",
            f"{SIMPLE}\nOnce more:\n{SIMPLE.replace(' [', '    [')}",
            SIMPLE + "3. q [reit 9]\n",
            SIMPLE.replace("PROOF", "**PROOF**\n```").replace("END", "```\n**END**"),
            "```" + SIMPLE.rstrip() + "```",
            SIMPLE.lower(),
            SIMPLE.upper()
            .replace("(P, Q)", "(p, q)")
            .replace(" P\n", " p\n")
            .replace("P [", "p ["),
            SIMPLE.replace(" ", "\t").replace("\n", " \n\n  "),
            SIMPLE.replace(", ", ",").replace(" [", "[").replace("(", " ( "),
        ]
        self.assert_reasons(((text, GOOD) for text in texts), SIMPLE_TASK)
        self.assertEqual([text for text in texts if not is_fitch(text)], [])

    def test_syntax_errors_give_place_and_expectation(self):
        for old, new, id, why in [
            ("END\n", "", "NO_END", "line 6, column 1: expected END"),
            ("premises: p\n", "", "HEADER", "line 3, column 1: expected 'premises:'"),
            ("goal: OR(p, q)\n", "", "HEADER", "line 3, column 1: expected 'goal:'"),
            ("2. OR(p, q)", "2. OR(p q)", "FORMULA", "line 5, column 9: expected ',' and the"),
            ("2. OR(p, q)", "2. OR(p, q", "FORMULA", "line 5, column 11: expected ')' to close"),
            ("2. OR(p, q)", "2. OR(p, q, r)", "FORMULA", "line 5, column 11: expected ')'"),
            ("2. OR(p, q)", "2. p ∨ q", "FORMULA", "line 5, column 6: expected the end"),
            ("1. p", "1. NOT(p, q)", "FORMULA", "line 4, column 9: expected ')' to close NOT"),
            ("1. p", "1. f(x)", "FORMULA", "line 4, column 4: expected an atom"),
            ("1. p", "1. AND", "FORMULA", "line 4, column 4: expected an atom"),
            ("1. p", "1. ", "FORMULA", "line 4, column 5: expected an atom"),
            (" [premise]", "", "LINE", "line 4, column 5: expected a rule in square brackets"),
            ("[premise]", "[]", "LINE", "line 4, column 7: expected the name of a rule"),
            ("[premise]", "[premise", "LINE", "line 4, column 14: expected ']'"),
            ("[premise]", "[premise] ok", "LINE", "line 4, column 16: expected nothing after"),
            ("2. ", "So,\n2. ", "LINE", "line 5, column 1: expected END or a line"),
            ("OR_I1 1", "OR_I1 one", "CITATION", "line 5, column 20: expected citations"),
            (SIMPLE, "I give up.", "NO_ANSWER", "line 1, column 1: expected PROOF"),
            (SIMPLE, "", "NO_ANSWER", "line 1, column 1: expected PROOF"),
        ]:
            reason = f"PARSE_ERROR / {id} : answer.txt, {why}"
            self.assert_reasons([(SIMPLE.replace(old, new), reason)], SIMPLE_TASK)

    def test_ways_to_say_unprovable(self):
        task = "premises: p\ngoal: q"
        texts = ["answer: unprovable", "Hm.\n**ANSWER:** `UNPROVABLE`\nBye", f"So, {UNPROVABLE}"]
        self.assert_reasons([(text, GOOD) for text in texts], task)
        mention = "I could write ANSWER: UNPROVABLE, but I think there is a proof."
        self.assert_reasons([(mention, "PARSE_ERROR / NO_ANSWER")], task)
        self.assertEqual(judged(UNPROVABLE).exit_code, 2)
        self.assert_reasons([(UNPROVABLE, "no task: UNPROVABLE is judged against a task")])

    def test_two_answers_are_not_guessed_between(self):
        wrong = SIMPLE.replace("OR_I1", "OR_I2")
        for text in (SIMPLE + wrong, wrong + SIMPLE, SIMPLE + wrong[:-5], SIMPLE + UNPROVABLE):
            with self.subTest(text=text):
                outcome = judged(text, SIMPLE_TASK)
                self.assertEqual(outcome.exit_code, 2)
                self.assertRegex(outcome.reason, "^more than one answer: .* keep the one")


class Recognition(unittest.TestCase):
    def test_tstp_is_never_natural_deduction(self):
        statements = [
            "fof(a, axiom, p).",
            "cnf (\n1,plain,$false).",
            "fof/**/(a,axiom,p).",
            "fof % c\n(a,axiom,p).",
            "fof(/**/a,axiom,p).",
            "fof(a% c\n,axiom,p).",
            "fof('a b',axiom,p).",
            "fof(-1,axiom,p).",
            "thf(a,type,p: $o).",
            "include('a.ax').",
            "% Proof    : problem.p",
        ]
        for inner in (SIMPLE, UNPROVABLE, SIMPLE_TASK):
            texts = [f"/*\n{inner}*/", "% " + inner.replace("\n", "\n% ")]
            texts += [f"{statement}\n{inner}" for statement in statements]
            texts += [f"{inner}\n{statement}" for statement in statements]
            self.assertEqual([text for text in texts if is_fitch(text) or is_task(text)], [])

    def test_tstp_that_is_sent_to_the_judge_without_a_task_is_unknown(self):
        statement = "fof (a, axiom, p).\n"
        for text in (statement, statement + SIMPLE, f"/*\n{SIMPLE}*/"):
            self.assertRegex(verdict(text), "^the proof looks like TSTP")

    def test_malformed_files_are_still_recognised(self):
        self.assertTrue(is_fitch("PROOF\n1. p\n"))
        self.assertTrue(is_task("Goal: AND(p"))
        self.assertFalse(is_fitch(SIMPLE_TASK) or is_fitch("No proof found.") or is_task(""))
