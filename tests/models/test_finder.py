"""The finite-model finder gives the least size, whichever way it grounds the clauses."""

import unittest
from itertools import product
from random import Random
from unittest import mock

from support.models import axioms, declared

from proofguard.models.accept import question_of
from proofguard.search.budget import Budget
from proofguard.search.countermodels import structures
from proofguard.search.countermodels.finite import finite_models
from proofguard.search.ground.sat import Solver
from proover import FOREVER, FUN, PRED, Model, Problem, make, parse, refutes

GROUP = (
    "![X,Y,Z]: m(m(X,Y),Z) = m(X,m(Y,Z))",
    "![X]: m(e,X) = X",
    "![X]: m(i(X),X) = e",
)
SPREADS = ("$true", "f(a) != a", "![X]: (f(X) != X & f(f(X)) != X)")


def question(text):
    return question_of(Problem(parse(text, "problem.p")))


def least_model(asked, largest=64, work=1e6):
    for _, found in finite_models(asked, range(1, largest + 1), Budget(work, FOREVER)):
        if found:
            assert refutes(found, asked)
            return found
    return None


def random_formula(random, depth, variables):
    def term(depth):
        names = [*variables, *variables, "a"]
        return f"f({term(depth - 1)})" if depth and random.random() < 0.4 else random.choice(names)

    if not depth:
        return random.choice(["p({})", "~ p({})", "{} = {}", "{} != {}"]).format(term(3), term(2))
    if random.random() < 0.45:
        name = f"X{len(variables)}"
        body = random_formula(random, depth - 1, [*variables, name])
        return f"({random.choice('!!?')}[{name}]: {body})"
    parts = [random_formula(random, depth - 1, variables) for _ in range(2)]
    return f"({parts[0]} {random.choice(['&', '|', '|', '=>', '<=>'])} {parts[1]})"


def least_size_by_trying(asked, largest):
    for size in range(1, largest + 1):
        points = list(zip(range(size)))
        for f, p in product(product(range(size), repeat=size), product((0, 1), repeat=size)):
            tables = {(FUN, "f", 1): dict(zip(points, f)), (PRED, "p", 1): dict(zip(points, p))}
            if refutes(Model(size, tables), asked):  # by symmetry, a is 0
                return size
    return None


def compare_with_trying(test, seeds):
    sizes = set()
    for seed in seeds:
        random = Random(seed)
        text = axioms(*[random_formula(random, 3, []) for _ in range(2)], random.choice(SPREADS))
        expected = least_size_by_trying(question(text), 3)
        sizes.add(expected)
        for free, rate in ((10**6, 0), (0, 0), (0, 1000)):  # whole; by false instances; split
            with mock.patch.multiple(structures, _FREE_WEIGHT=free, _WEIGHT_A_WORK=rate):
                found = least_model(question(text), 3)
            test.assertEqual(found and found.size, expected, text)
    test.assertEqual(sizes, {None, 1, 2, 3})


class Finder(unittest.TestCase):
    def test_against_trying_every_structure(self):
        compare_with_trying(self, range(25))

    def test_the_least_group_that_is_not_abelian(self):
        found = least_model(question(axioms(*GROUP, conjecture="![X,Y]: m(X,Y) = m(Y,X)")))
        self.assertEqual(found.size, 6)

    def test_a_clause_of_many_variables(self):
        chain = " & ".join(f"r(X{n},X{n + 1})" for n in range(30))
        variables = ",".join(f"X{n}" for n in range(31))
        text = axioms(f"![{variables}]: ~({chain})", "r(a,b) & r(b,c) & r(c,d)")
        self.assertEqual(least_model(question(text), work=30_000).size, 4)

    def test_symmetry_spares_the_pigeonhole_argument(self):
        text = axioms(f"$distinct({','.join(f'c{n}' for n in range(14))})")
        self.assertEqual(least_model(question(text), work=30_000).size, 14)

    def test_an_inferred_sort_stays_small(self):
        worlds = ",".join(f"W{n}" for n in range(5))
        text = axioms("$distinct(a,b,c,d,e)", f"![{worlds}]: (q({worlds}) <~> s({worlds}))")
        self.assertEqual(least_model(question(text), work=3000).size, 5)

    def test_each_sort_has_its_own_size(self):
        text = declared("s: $tType", "t: $tType", "f: s > t") + axioms(
            "![X:t,Y:t,Z:t]: (X = Y | Y = Z | X = Z)",
            "?[X:s,Y:s,Z:s]: (X != Y & f(X) = f(Y) & f(Z) != f(X))",
            language="tff",
        )
        self.assertEqual(least_model(question(text)).sizes, {make(FUN, "s"): 3, make(FUN, "t"): 2})

    def test_it_ends_where_no_size_can_help(self):
        text = axioms("![X,Y]: (r(X,Y) => ~ r(Y,X))", "r(a,b)", "r(b,a)")
        self.assertIsNone(least_model(question(text), work=500))


class HigherOrder(unittest.TestCase):
    TYPES = ("a: $i", "b: $i", "f: $i > $i", "h: ($i > $i) > $o", "p: $i > $o", "s: $tType")

    def size(self, *formulas, conjecture):
        types = declared(*self.TYPES).replace("tff", "thf")
        asked = question(types + axioms(*formulas, conjecture=conjecture, language="thf"))
        models = finite_models(asked, range(1, 4), Budget(1e5, FOREVER))
        return next((size for size, found in models if found and refutes(found, asked)), None)

    def test_a_function_as_an_argument(self):
        self.assertEqual(self.size("h @ f", conjecture="h @ (^[X:$i]: X)"), 2)
        self.assertEqual(self.size("h @ f", conjecture="h @ (^[X:$i]: (f @ (f @ (f @ X))))"), 3)

    def test_every_function_is_there(self):
        self.assertIsNone(self.size(conjecture="?[F:$i > $i]: ((F @ a) = b)"))
        cantor = "~ ?[G:$i > $i > $o]: ![P:$i > $o]: ?[X:$i]: ((G @ X) = P)"
        self.assertIsNone(self.size(conjecture=cantor))

    def test_sorts_of_different_sizes(self):
        one = "![F:$i > s,G:$i > s]: (F = G)"
        self.assertEqual(self.size(one, conjecture="![F:s > $i,G:s > $i]: (F = G)"), 2)

    def test_a_choice_whose_value_is_known(self):
        self.assertEqual(self.size("p @ a", conjecture="(@+[X:$i]: (p @ X)) = b"), 2)
        self.assertIsNone(self.size("p @ a", conjecture="p @ (@+[X:$i]: (p @ X))"))


class Assumptions(unittest.TestCase):
    def test_the_core_and_what_is_kept(self):
        solver = Solver(Budget(1000, FOREVER))
        a, b, c, d = (solver.new_literal() for _ in range(4))
        solver.add_all([(a ^ 1, d), (c ^ 1, d ^ 1)])
        self.assertFalse(solver.solve([a, b, c]))
        self.assertEqual(set(solver.core), {a, c})
        self.assertTrue(solver.solve([b, c]))
        self.assertTrue(solver.true[a ^ 1])
