"""Typed input that once passed for a proof of a non-theorem, or for a model."""

import shutil
import unittest
from unittest import mock

from support.engine import formula, goal, problem_of
from support.proofs import BAD, GOOD, UNREADABLE, ProofTest, check, leaf, step

from proofguard.models.accept import established
from proover import (
    ALL,
    FALSE,
    FOREVER,
    FUN,
    PRED,
    TRUE,
    Flaw,
    InputError,
    Kernel,
    Model,
    conjunction,
    make,
    refutes,
)


def in_tff(text):
    return text.replace("fof(", "tff(")


class SortsForE(unittest.TestCase):
    @unittest.skipUnless(shutil.which("eprover"), "needs E")
    def test_an_individual_does_not_take_the_sort_of_an_earlier_variable(self):
        for axiom in (
            "(?[X:t,Y:t]: X != Y) & (![X,Y]: X = Y)",
            "(![X:t,Y:t]: X = Y) & (?[X,Y]: X != Y)",
        ):
            problem = problem_of(f"tff(t, type, t: $tType). tff(a, axiom, {axiom}).")
            kernel = Kernel(problem)
            question = kernel.question([problem.formulas[0].formula], FALSE)
            [(_, answer)] = kernel.by_e("eprover", [(question, 0)], 30, 1)
            self.assertIs(answer, False, axiom)


class TheProblemsMeaning(ProofTest):
    def case(self, axiom):
        return f"fof(a, axiom, {axiom}).", leaf("a", "axiom", axiom) + in_tff(
            step("b", "$false", "a")
        )

    def test_a_typed_proof_does_not_change_it(self):
        for axiom in (
            "p & ~ q & p = q",
            "p & ![X]: X = p",
            "![X]: (X = 1 | X = 2)",
            "![X]: X = $true",
            "$less(2, 1)",
        ):
            self.expect(UNREADABLE, self.case(axiom), "another meaning", profile="sound")

    def test_a_typed_proof_may_refute_an_untyped_problem(self):
        self.assertEqual(check(*self.case('![X]: X = "a" & "a" != b')).exit_code, GOOD)

    def test_a_distinct_object_has_no_type_argument(self):
        problem = 'tff(o, type, "o": !>[A:$tType]: A). tff(a, axiom, $false).'
        self.unreadable((problem, leaf("a", "axiom", "$false")), "fixed meaning")


class Models(unittest.TestCase):
    def test_objects_are_distinct_inside_a_term_too(self):
        problem = problem_of(
            """tff(p, type, p: $o > $o).
            tff(a, axiom, p($true)). tff(b, axiom, ~ p($distinct("a", "b")))."""
        )
        self.assertIsNone(established(Model(1, {(PRED, "p", 1): {(1,): True}}), problem, FOREVER))

    def test_a_table_is_read_alike_with_and_without_its_index(self):
        model = Model(2, {(PRED, "p", 1): {(0.0,): True}})
        self.assertFalse(refutes(model, goal("$false", "![X]: ~ p(X)", "p(a)")))


class Reading(ProofTest):
    def test_the_long_names_of_the_two_basic_types(self):
        problem = "tff(p, type, p: $iType > $oType). tff(a, axiom, p(c) & ~ p(c))."
        proof = "tff(p, type, p: $i > $o)." + leaf("a", "axiom", "p(c) & ~ p(c)")
        self.good((problem, proof + step("b", "$false", "a")), profile="sound")

    def test_copies_of_a_local_definition_count_against_the_limit_as_they_are_made(self):
        uses = ", ".join(f"f(c{n})" for n in range(50))
        text = (
            f"tff(a, axiom, $let(f: $i > $i, f(X) := g(g(g(X))), $let(u: $o, u := p({uses}), q)))."
        )
        with mock.patch("proover._MOST_EXPANDED", 100), mock.patch("proover._tree_size") as size:
            size.return_value = 0
            self.assertRaises(InputError, problem_of, text)


class MalformedData(ProofTest):
    def test_a_formula_in_place_of_a_sort_cannot_shift_the_places_of_binders(self):
        kernel = Kernel(problem_of("fof(a, axiom, p)."))
        junk = make(ALL, None, (TRUE, formula("?[Z]: q")))
        shifted = conjunction([junk, formula("![X]: ?[Y]: X != Y"), formula("?[Z]: $true")])
        with self.assertRaises(Flaw):
            kernel.skolemize(shifted, {3: make(FUN, "sk")})

    def test_an_empty_list_is_no_parent_in_a_certificate(self):
        proof = leaf("a", "axiom", "p & ~ p") + step("b", "$false", "a", "[]")
        self.expect(BAD, ("fof(a, axiom, p & ~ p).", proof), "not a step", profile="strict")
