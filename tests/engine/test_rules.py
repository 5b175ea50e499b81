"""Each rule of the kernel, called directly with what it must refuse."""

import unittest

from support.engine import formula, kernel_for, problem_of
from support.proofs import step
from support.typed_text import TypedTest

import proover
from proofguard.notation import show
from proover import FUN, NOT, PRED, VAR, Flaw, Kernel, make

OPEN = make(PRED, "p", (make(VAR, 0),))


def skolem(name, *args):
    """A number stands for the variable of that index."""
    return make(FUN, name, tuple(make(VAR, a) if isinstance(a, int) else a for a in args))


class Untyped(unittest.TestCase):
    def setUp(self):
        self.kernel = kernel_for()

    def test_no_fact_has_an_open_formula(self):
        kernel, true = self.kernel, self.kernel.assume(proover.TRUE)
        axiom, conjecture = (
            proover.Statement("fof", "f", 1, "a", role, OPEN) for role in ("axiom", "conjecture")
        )
        other = Kernel(proover.Problem([axiom, conjecture]))
        for rule, *arguments in (
            (other.leaf, axiom),
            (other.negated_conjecture,),
            (kernel.assume, OPEN),
            (kernel.discharge, true, [OPEN]),
            (kernel.consequence, [OPEN], OPEN),
            (kernel.define, make(proover.IFF, None, (OPEN, proover.TRUE))),
            (kernel.skolemize, OPEN, {}),
        ):
            self.assertRaisesRegex(Flaw, "no closed formula", rule, *arguments)

    def test_without_evidence_one_premise_shows_the_conclusion(self):
        for conclusion, *premises in (["p | ~ p"], ["p", "q", "~ ~ p"], ["p", "q & p", "r"]):
            given = tuple(map(formula, premises))
            self.assertEqual(self.kernel.consequence(given, formula(conclusion)).assumptions, given)
        for premise in ("q", "q & r", "~ p", "p <~> q"):
            with self.assertRaisesRegex(Flaw, "does not follow"):
                self.kernel.consequence([formula(premise)], formula("p"))

    def test_a_definition_has_one_value_at_each_point(self):
        for text, cause in (
            ("d => p", "is no definition"),
            ("~ d <=> p", "is no definition"),
            ("![X]: X = X", "is no definition"),
            ("![X]: (d(f(X)) <=> p(X))", "distinct variables"),
            ("![X]: (d(X,X) <=> p(X))", "distinct variables"),
            ("![X,Y]: (d(X) <=> p(X,Y))", "distinct variables"),
            ("![X]: d = X", "distinct variables"),
        ):
            self.assertRaisesRegex(Flaw, cause, self.kernel.define, formula(text))

    def test_a_skolem_term_has_what_its_witness_depends_on(self):
        parent = formula("![X,Y]: ?[Z,W]: (p(X,Z) & p(Z,W))")
        for terms, result in (
            ({2: skolem("e", 1)}, "?[X2]: (p(X0,e(X0)) & p(e(X0),X2))"),
            ({3: skolem("e", 0, 2)}, "?[X2]: (p(X0,X2) & p(X2,e(X2,X0)))"),
            ({3: skolem("e", 1, 2)}, "?[X2]: (p(X0,X2) & p(X2,e(X1,X0)))"),
            ({2: skolem("e", 1), 3: skolem("g", 2)}, "(p(X0,e(X0)) & p(e(X0),g(X0)))"),
            ({2: skolem("e", 1, 0), 3: skolem("g", 0, 2)}, "p(e(X0,X1),g(e(X0,X1),X0))"),
        ):
            self.assertIn(result, show(self.kernel.skolemize(parent, terms).formula))
        for terms in (
            {2: skolem("e", 0)},
            {2: skolem("e", skolem("f", 1))},
            {3: skolem("e", 2)},
            {2: skolem("e", 1, 0), 3: skolem("g", 2)},
        ):
            self.assertRaisesRegex(Flaw, "leaves out", self.kernel.skolemize, parent, terms)

    def test_the_arguments_of_a_skolem_term_are_terms(self):
        parent, witness = formula("![X]: ?[Y]: p(Y)"), proover.witnesses(formula("![X]: q(X)"))[0]
        for argument in (formula("q"), witness):
            with self.assertRaisesRegex(Flaw, "no closed formula"):
                self.kernel.skolemize(parent, {1: skolem("e", 0, argument)})

    def test_a_skolemization_of_nothing_introduces_nothing(self):
        ledger = proover.Ledger(frozenset())
        ledger.enter([self.kernel.skolemize(formula("p"), {})])
        self.assertEqual(ledger.introduced, {})

    def test_an_old_symbol_is_refused_as_such_even_in_a_circle(self):
        ledger = proover.Ledger(problem_of("fof(a, axiom, d).").symbols)
        with self.assertRaisesRegex(Flaw, "occurs in the problem"):
            ledger.enter([self.kernel.define(formula("d <=> ~ d"))])

    def test_the_effect_of_each_binder(self):
        node = formula(
            "(![A]: p => ~ ?[B]: ?[C]: p) & (![D]: p <=> (p <~> ?[E]: p)) & (?[F]: p ~| p(a))"
        )
        self.assertEqual([each.effect for each in proover.binders(node)], [-1, 1, 1, 0, 0, 1])

    def test_the_final_check_sees_a_skolem_symbol_that_is_not_new(self):
        problem = problem_of("fof(a, axiom, ?[X]: p(X)). fof(b, axiom, ~ p(c)).")
        kernel = Kernel(problem)
        some, denial = map(kernel.leaf, problem.formulas)
        claim = kernel.cut(kernel.skolemize(some.formula, {0: skolem("c")}), [some])
        clash = kernel.consequence(
            [claim.formula, denial.formula], proover.FALSE, proover.Evidence()
        )
        with self.assertRaisesRegex(Flaw, "not new"):
            kernel.certify([], [], kernel.cut(clash, [claim, denial]))


class OwnParents(unittest.TestCase):
    def certify(self, conjecture, cited):
        """A step rests on the negated conjecture, and cites just one other."""
        problem = problem_of(f"fof(a, axiom, $false). {conjecture}")
        kernel, negation = Kernel(problem), show(problem.negation)
        steps = proover.parse(cited + step("n", negation, "x"), "proof")
        facts = [kernel.assume(steps[0].formula), kernel.negated_conjecture()]
        kernel.certify(steps, facts, kernel.leaf(problem.formulas[0]))

    def test_only_a_leaf_that_states_the_conjectures_gives_their_negation(self):
        two = "fof(c, conjecture, p). fof(d, conjecture, q)."
        for cited in ("p", "q & p"):
            self.assertIsNone(self.certify(two, f"fof(x, conjecture, {cited})."))
        for conjecture, cited in (
            (two, "fof(x, conjecture, r)."),
            (two, step("x", "p", "a")),
            ("", "fof(x, conjecture, $false)."),
        ):
            self.assertRaisesRegex(Flaw, "more than its parents", self.certify, conjecture, cited)


class Typed(TypedTest):
    def declare(self, name, text):
        [statement] = proover.parse(f"tff(d, type, {name}: {text}).", "proof")
        self.kernel.declare(name, statement.formula.args[0])

    def test_no_fact_is_ill_typed(self):
        for node in (formula("p(e)"), make(NOT, None, (self.term("c"),))):
            self.assertRaisesRegex(Flaw, "ill-typed", self.kernel.assume, node)

    def test_a_skolem_term_has_the_sort_of_its_binder(self):
        self.declare("s", "a")
        self.declare("t", "$tType")
        for text, fits, other in (
            ("?[X:a]: X = X", "s", "e"),
            ("?[X:a]: q", "s", "t"),
            ("?[T:$tType]: q", "t", "s"),
        ):
            parent = self.formula(text)
            result = self.kernel.skolemize(parent, {0: skolem(fits)}).formula
            self.assertIs(result, proover.substitute(parent.args[0], [skolem(fits)]))
            with self.assertRaisesRegex(Flaw, "ill-typed"):
                self.kernel.skolemize(parent, {0: skolem(other)})

    def test_a_skolemization_keeps_the_rest_of_its_formula(self):
        self.declare("s", "a")
        rest = "$true & (![T:$tType, Y:T, Z:box(a)]: nice(T,Y))"
        fact = self.kernel.skolemize(self.formula(f"(?[X:a]: p(X)) & {rest}"), {0: skolem("s")})
        self.assertIs(fact.formula, self.formula(f"p(s) & {rest}"))

    def test_a_quantifier_inside_an_atom_takes_no_place_among_the_binders(self):
        node = self.formula("p(h(?[X:a]: p(X))) & ![Y:a]: p(Y)")
        self.assertEqual([each.effect for each in proover.binders(node)], [1])

    def test_a_meaning_depends_on_the_types_that_it_mentions(self):
        fact = self.kernel.define(self.formula("r <=> f(c) = f(d)"))
        self.assertLessEqual({(FUN, "a", 0), (FUN, "b", 0)}, fact.evidence.needs)
