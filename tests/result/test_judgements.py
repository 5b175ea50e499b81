"""Whose claim stands, alone and in a run; and the tables that say so."""

import csv
import io
import unittest
from xml.etree import ElementTree

from support.runs import MODEL, claim, proof

from proofguard.batch.tables import csv_text, junit_text
from proofguard.request import Request
from proofguard.result.claims import Claims
from proofguard.result.outcome import BAD, GOOD, TIMEOUT, UNDECIDED, UNREADABLE, Outcome
from proofguard.result.standings import Answer, Standings

STEPS = proof("p(a)").partition("\n")[2]


def judged(text, exit_code=UNREADABLE, established=None, known=None, name="a.out"):
    outcome = Outcome(Request(name), exit_code)
    outcome.established = established
    claims = Claims()
    claims.read(name, text, f"% Status (intuit.) : Open\n%Status: {known}\n" if known else "")
    return claims.judge(outcome)


def answers(*outcomes, **more):
    return [Answer({**each.record(), **more}, place) for place, each in enumerate(outcomes)]


class Alone(unittest.TestCase):
    def test_what_a_verified_solution_backs(self):
        for claimed, established, judgement in [
            ("Theorem", "ContradictoryAxioms", "verified"),
            ("Unsatisfiable", "Theorem", "verified"),
            ("THM", "Unsatisfiable", "verified"),
            ("FinitelySatisfiable", "Satisfiable", "verified"),
            ("GaveUp", "Theorem", "verified"),
            ("ContradictoryAxioms", "Theorem", "unconfirmed"),
            ("Tautology", "Theorem", "unconfirmed"),
            ("CounterTheorem", "ContradictoryAxioms", "unconfirmed"),
            ("Theorem", None, "unconfirmed"),
            ("CounterSatisfiable", "ContradictoryAxioms", "wrong"),
            ("Theorem", "CounterSatisfiable", "wrong"),
            ("Unsatisfiable", "Satisfiable", "wrong"),
        ]:
            with self.subTest(claimed=claimed, established=established):
                self.assertEqual(judged(claim(claimed), GOOD, established).judgement, judgement)

    def test_the_first_judgement_that_applies(self):
        for text, exit_code, known, judgement in [
            ("", UNREADABLE, "Theorem", "no_claim"),
            (claim("InputError"), UNREADABLE, None, "no_claim"),
            (claim("TimeOut") + "cnf(c, plain, p).\n", BAD, None, "no_claim"),
            (claim("GaveUp") + "fof(echo, axiom, p => $false).\n", UNREADABLE, None, "no_claim"),
            (claim("GaveUp") + STEPS, BAD, None, "rejected"),
            (claim("Theorem") + STEPS, BAD, "CounterSatisfiable", "wrong"),
            (claim("Theorem") + STEPS, BAD, "Theorem", "rejected"),
            ("fof(a, plain, p).\n", BAD, "CounterSatisfiable", "rejected"),
            (claim("Satisfiable"), UNREADABLE, "Unsatisfiable", "wrong"),
            (claim("Satisfiable"), UNREADABLE, "Unknown", "unconfirmed"),
            (STEPS, TIMEOUT, None, "unconfirmed"),
            (MODEL.partition("\n")[2], TIMEOUT, None, "unconfirmed"),
        ]:
            with self.subTest(text=text, known=known):
                outcome = judged(text, exit_code, known=known)
                self.assertEqual((outcome.known, outcome.judgement), (known, judgement))

    def test_the_tstp_library_gives_the_claim_in_a_header_or_a_name(self):
        self.assertEqual(judged("% Result   : Theorem 0.14s 0.43s\n").claimed, "Theorem")
        self.assertEqual(judged("", name="A/S---1.0.CSA-Ass.s").claimed, "CounterSatisfiable")
        self.assertIsNone(judged("% Result: 42\n% No Result : Theorem\n").claimed)


class Together(unittest.TestCase):
    def settled(self, *outcomes, topics="pppp"):
        standings = Standings()
        for answer, topic in zip(answers(*outcomes), topics):
            standings.add(answer, topic)
        standings.settle()
        return standings

    def test_a_verified_answer_outranks_the_header_for_its_own_problem_only(self):
        right, wrong = (judged(claim(each), known="Satisfiable") for each in ("UNS", "SAT"))
        witness = judged(claim("Unsatisfiable"), GOOD, "Unsatisfiable", "Satisfiable")
        standings = self.settled(right, wrong, witness, right, topics="pppq")
        self.assertEqual(standings.corrections(), {0: "unconfirmed", 1: "wrong"})
        self.assertEqual([each.position for each in standings.wrong_headers], [2])
        self.assertEqual([each.topic for each in standings.disputes], ["p"])

    def test_bare_claims_disagree_and_show_nothing(self):
        standings = self.settled(judged(claim("Theorem")), judged(claim("CounterSatisfiable")))
        self.assertEqual((standings.corrections(), len(standings.disputes)), ({}, 1))
        agreed = self.settled(judged(claim("Theorem")), judged(claim("ContradictoryAxioms")))
        self.assertEqual(agreed.disputes, [])


class Tables(unittest.TestCase):
    def test_names_stay_text(self):
        for name, cell, attribute in [
            *[(f"{sign}SUM(1,2)", f"'{sign}SUM(1,2)", None) for sign in ("=", "+", "-", "@", " =")],
            ('a";=1,\n<b>&]]>', 'a";=1,\\n<b>&]]>', 'a";=1,\\n<b>&]]>'),
            ("\t=1\0\udcff\ufffe", *["\\t=1\\x00\\udcff\\ufffe"] * 2),
        ]:
            with self.subTest(name):
                texts = dict.fromkeys(("solver", "problem", "proof", "reason"), name)
                rows = answers(judged(STEPS, BAD), **texts)
                [row] = csv.DictReader(io.StringIO(csv_text(rows)))
                self.assertEqual([row[key] for key in texts], [cell] * 4)
                [[case]] = ElementTree.fromstring(junit_text(rows, None).encode())
                self.assertEqual([case.get("classname"), case.get("name")], [attribute or name] * 2)

    def test_a_crash_of_the_checker_is_an_error(self):
        rows = answers(judged(STEPS, UNDECIDED), judged(STEPS, GOOD), batch={"fault": True})
        [suite] = ElementTree.fromstring(junit_text(rows, ("wrong",)).encode())
        self.assertEqual([[each.tag for each in case] for case in suite], [["error"], []])

    def test_a_case_fails_as_the_gate_does(self):
        rows = answers(
            judged(STEPS, GOOD), judged(STEPS, BAD), judged(claim("Theorem")), judged("")
        )
        for fail_on, endings in [
            (None, [[], ["failure"], ["skipped"], ["skipped"]]),
            (("unconfirmed",), [[], ["skipped"], ["failure"], ["skipped"]]),
        ]:
            [suite] = ElementTree.fromstring(junit_text(rows, fail_on).encode())
            self.assertEqual([[each.tag for each in case] for case in suite], endings)
