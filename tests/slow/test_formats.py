"""Tableaux, sequents and lists of instances at length: depth, mutants and exports."""

import unittest
from itertools import islice
from random import Random

from mutators import sequents, tableaux
from support import logic, needs_program
from support.exports import exported, run_lean
from support.proofs import BAD, GOOD, check
from support.provers.connections import problem_text, tableau_text
from support.provers.deep import deep_tableau
from support.provers.sequents import sequent_text
from support.provers.theorems import random_list, random_sequents, random_tableau


def right_answers(count):
    random = Random(3)
    for _ in range(count):
        clauses, moves = random_tableau(random)
        yield problem_text(clauses), tableau_text(clauses, moves)
        conjecture, root = random_sequents(random)
        yield f"fof(c, conjecture, {logic.text(conjecture)}).", sequent_text(conjecture, root)
        yield random_list(random)


class Formats(unittest.TestCase):
    def test_a_tableau_that_is_deeper_than_any_stack(self):
        self.assertEqual(check(*deep_tableau(10_000), seconds=600).exit_code, GOOD)

    def test_every_mutant_is_rejected(self):
        for module in (tableaux, sequents):
            for name, expect, *case in islice(module.mutants(Random(2)), 120):
                with self.subTest(name):
                    outcome = check(*case)
                    self.assertEqual(outcome.exit_code, GOOD if expect == "good" else BAD, case)

    def test_certificates_keep_the_rules(self):
        for case in right_answers(8):
            certificate = exported("certificate", case)[1]
            self.assertEqual(check(case[0], certificate, "strict").exit_code, GOOD, case)

    @needs_program("lean")
    def test_lean_accepts_them(self):
        run = run_lean(*[exported("lean", case)[1] for case in right_answers(4)])
        self.assertTrue(run.accepted, run.output)
