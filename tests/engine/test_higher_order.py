"""THF in the engine: reading, types, reduction, meanings and models."""

import unittest
from unittest import mock

from support.engine import formula as untyped
from support.engine import kernel_for, problem_of
from support.typed_text import worded

import proover
from proover import (
    APPLY,
    BOOLEAN,
    FUN,
    INDIVIDUAL,
    LAMBDA,
    PRED,
    TOP,
    TRUE,
    TYPE,
    VAR,
    Evidence,
    Flaw,
    InputError,
    Model,
    bind,
    make,
    normal,
    parse,
    replay,
)

DECLARED = """t: $tType; list: $tType > $tType; pair: $tType > $tType > $tType; a: $i; b: $i; e: t;
    f: $i > $i; g: $i > $i; p: $i > $o; s: $i > $o; q: $o; r: $i > $i > $o; h: ($i > $o) > $o;
    k: $o > $i; n: $int; nil: !>[A: $tType]: (list @ A); nice: !>[A: $tType]: (A > $o)"""


def declarations(text, language="thf"):
    return "".join(f"{language}(d, type, {each})." for each in text.split(";"))


class HigherTest(unittest.TestCase):
    problem = declarations(DECLARED)

    def setUp(self):
        self.kernel = kernel_for(self.problem)
        self.signature = self.kernel.question((), TRUE).signature
        self.sorts = proover.Sorts(self.signature)

    def statement(self, text, language="thf"):
        return self.kernel.typed(parse(f"{language}(s, plain, {text}).", "proof", typed=True)[0])

    def formula(self, text, language="thf"):
        return self.kernel.assume(self.statement(text, language).formula).formula

    def term(self, text):
        return self.formula(f"({text}) = ({text})").args[0]

    def declare(self, text, **options):
        declaration = parse(declarations(text), "proof")[0].formula
        self.kernel.declare(declaration.name, declaration.args[0], **options)

    def same(self, *pairs):
        for one, other in pairs:
            self.assertIs(normal(self.formula(one)), normal(self.formula(other)), one)

    def refused(self, code, function, *cases):
        for text, cause in cases:
            with self.assertRaises(Flaw, msg=text) as caught:
                function(text)
            self.assertEqual(caught.exception.code, code, text)
            self.assertIn(cause, worded(caught.exception), text)


class Reading(HigherTest):
    def test_what_the_grammar_refuses(self):
        for text in (
            "thf(a, axiom, p @ a & q).",
            "thf(a, axiom, q => q => q).",
            "thf(a, axiom, (& q)).",
            "tff(a, axiom, (&)).",
            "tff(a, axiom, p @ a).",
            "tff(a, axiom, !> [X]: p).",
            "tff(a, axiom, $let(f: a > a, f @ X := X, p)).",
            "fof(a, axiom, p(#[X]: p(X))).",
            "thf(a, axiom, ?>[X]: p).",
        ):
            self.assertRaisesRegex(InputError, "syntax error", parse, text, "f")

    def test_a_chain_of_applications_counts_as_nesting(self):
        with mock.patch.object(proover, "MAX_DEPTH", 5):
            parse(f"thf(a, axiom, {' & '.join('p' * 9)}).", "f")
            self.assertRaisesRegex(InputError, "deeper", parse, f"thf(a,axiom,f{'@a' * 9}).", "f")

    def test_equality_binds_tighter_than_application(self):
        self.same(("p @ (k @ a = b)", "p @ (k @ (a = b))"))
        self.assertRaises(Flaw, self.formula, "f @ a = g @ a")

    def test_a_sign_before_a_numeral_is_no_binder(self):
        self.same(("$less@-1@+1", "$less(-1,+1)"))

    def test_beta_and_eta(self):
        self.same(
            ("(^[X: $i]: (p @ X)) @ a", "p @ a"),
            ("(^[X: $i]: q) @ a", "q"),
            ("h @ (^[X: $i]: (p @ X))", "h @ p"),
            ("![Y: $i]: (h @ (^[X: $i]: (r @ Y @ X)))", "![Y: $i]: (h @ (r @ Y))"),
            ("(^[P: $o]: (P & q)) @ (p @ a)", "(p @ a) & q"),
            ("(^[P: $o]: (p @ (k @ P))) @ (q | q)", "p @ (k @ (q | q))"),
            ("(^[P: $o]: P) @ $true", "$true"),
            ("(^[P: $o]: P) @ $false", "$false"),
            (
                "![Y: $i]: (h @ ((^[X: $i, Y: $i]: (r @ Y @ X)) @ Y))",
                "![Z: $i]: (h @ (^[Y: $i]: (r @ Y @ Z)))",
            ),
        )

    def test_what_is_no_eta_redex(self):
        for text in ("^[X: $i]: (r @ X @ X)", "^[X: $i]: (p @ a)", "^[X: $i]: X"):
            self.assertEqual(self.term(text).kind, LAMBDA, text)
        self.assertEqual(self.term("^[Y: $i, X: $i]: (p @ Y)").args[0].kind, LAMBDA)

    def test_the_logical_constants(self):
        self.same(
            ("(&) @ q @ (p @ a)", "q & (p @ a)"),
            ("(~) @ q", "~ q"),
            ("(!=) @ a @ b", "a != b"),
            ("@= @ $i @ a @ b", "a = b"),
            ("h @ ((=) @ a)", "h @ (^[X: $i]: (a = X))"),
            ("!! @ p", "![X: $i]: (p @ X)"),
            ("?? @ $i @ p", "?[X: $i]: (p @ X)"),
            ("h = (!!)", "h = (^[P: $i > $o]: ![X: $i]: (P @ X))"),
            ("r = (=)", "r = (^[X: $i, Y: $i]: (X = Y))"),
            ("p @ (@@+ @ p)", "p @ (@+[X: $i]: (p @ X))"),
            ("p @ (@@- @ $i @ p)", "p @ (@-[X: $i]: (p @ X))"),
            ("![A: $tType]: (!! @ A @ (nice @ A))", "![A: $tType, X: A]: (nice @ A @ X)"),
            ("$greater @ ($uminus @ n) @ ($sum @ n @ 1)", "$less($sum(n,1),$uminus(n))"),
            ("($sum @ n) = ($sum @ 1)", "(^[X: $int]: $sum(n,X)) = (^[X: $int]: $sum(1,X))"),
            ("($ite @ q @ p @ s) @ a", "$ite(q,p,s) @ a"),
            ("(p @ a) = (s @ a)", "(p @ a) <=> (s @ a)"),
            ("!>[A: $tType]: q", "q"),
            ("r(a,b)", "r @ a @ b"),
            ("![X: $o]: ((~ X) & ('q') & (X))", "![X: $o]: $false"),
            ("(&) = (^[X: $o, Y: $o]: (X & Y))", "$true"),
            ("(~) = (^[X: $o]: ~ X)", "$true"),
            ("(=) @ f @ g", "f = g"),
            ("?? @ p", "?[X: $i]: (p @ X)"),
            ("(^[X: $i]: h) = (^[X: $i]: (!!))", "(^[X: $i]: h) = (^[X: $i]: (!! @ $i))"),
        )
        self.assertIsNot(self.term("@@+ @ p"), self.term("@@- @ p"))

    def test_let(self):
        self.same(
            ("$let(z: $i > $o, z := p, z @ a)", "p @ a"),
            ("$let(z: $i > $i > $o, z @ X @ Y := r @ Y @ X, z @ a @ b)", "r @ b @ a"),
            ("$let(z: $i > $i > $o, z @ X @ Y := r @ X @ Y, h @ (z @ a))", "h @ (r @ a)"),
            (
                "$let(z: $i > $o, z @ X := p @ X, $let(z: $i > $o, z := s, z @ a) & (z @ b))",
                "(s @ a) & (p @ b)",
            ),
            ("$let(z: $o, z := q, $let(y: $o, y := p @ a, z & y))", "q & (p @ a)"),
        )

    def test_a_term_is_typed_before_it_is_reduced(self):
        self.refused(
            "ill_typed",
            self.formula,
            ("(^[X: $i]: q) @ e", "e has the type t, where $i is"),
            ("p @ a @ b", "where that of a function is"),
            ("p", "where $o is"),
            ("f = p", "p has the type >($i,$o), where >($i,$i) is"),
            ("!! @ a", "a has the type $i"),
            ("(&) @ a @ q", "a has the type $i, where $o is"),
            ("![F: $tType > $tType]: q", "no type $tType"),
            ("nice @ $tType @ t", "no type $tType"),
        )

    def test_what_is_not_supported(self):
        self.refused(
            "unsupported",
            self.formula,
            ("(!!) = h", "nothing fixes its type"),
            ("nice = nice", "too few arguments"),
            ("($ite @ q) = f", "too few arguments"),
            ("(^[A: $tType]: q) @ t", "lambda term over types"),
            ("(^[X: $i]: t) = f", "lambda term over types"),
        )

    def test_the_names_of_quantifiers_are_kept_unless_reduction_changes_them(self):
        self.assertEqual(self.statement("![A: $i]: (h @ (^[B: $i]: (r @ B @ A)))").binders, ("A",))
        self.assertEqual(len(self.statement("![A: $i]: (!! @ (r @ A))").binders), 2)

    def test_reduction_has_limits(self):
        twice = "(^[F: {0} > {0}, X: {0}]: (F @ (F @ X)))"
        types = ["$i"]
        for _ in range(4):
            types.append(f"({types[-1]} > {types[-1]})")
        tower = " @ ".join(twice.format(each) for each in reversed(types))
        with mock.patch.object(proover, "_MOST_REDUCTION", 300):
            self.refused("too_large", self.formula, (f"p @ ({tower} @ f @ a)", "limit"))
        deep = "![Z: $i]: " * 12 + "(p @ X)"
        wide = "(g @ " * 40 + "Y" + ")" * 40
        with mock.patch.object(proover, "_MOST_REDUCTION", 40):
            self.refused(
                "too_large", self.formula, (f"![Y: $i]: ((^[X: $i]: {deep}) @ {wide})", "limit")
            )
            self.formula(f"(^[X: $i]: {deep}) @ {wide.replace('Y', 'a')}")
        doubled = "q"
        for _ in range(8):
            doubled = f"((^[P: $o]: (P <= P)) @ {doubled})"
        with mock.patch.object(proover, "_MOST_EXPANDED", 200):
            self.refused("too_large", self.formula, (doubled, "limit"))


class Declarations(HigherTest):
    def test_arrows_may_become_arguments(self):
        self.declare("u: $i > $i > $o", arity=2)
        self.declare("v: $i > $i > $o", arity=1)
        self.declare("w: !>[A: $tType]: ((list @ A) > A)", arity=1)
        self.assertLessEqual({(PRED, "u", 2), (FUN, "v", 1), (FUN, "w", 2)}, set(self.signature))
        self.assertLessEqual({(FUN, "pair", 2), (FUN, "r", 0)}, set(self.signature))
        self.same(("h @ (u @ a)", "h @ (^[X: $i]: (u @ a @ X))"), ("v @ a @ b", "v(a,b)"))
        self.assertEqual(self.term("w @ t").kind, LAMBDA)

    def test_what_is_refused(self):
        self.refused(
            "redeclared",
            self.declare,
            ("f: $i > $o", "another type"),
            ("list: $tType", "another type"),
            ('"o": $o > $o', "fixed meaning"),
        )
        self.assertRaisesRegex(Flaw, "another type", self.declare, "f: $i > $i", arity=1)
        self.assertNotIn((FUN, "f", 1), self.signature)
        for name in (APPLY, proover.ARROW, proover.CHOICE, proover.DESCRIPTION):
            self.assertRaisesRegex(Flaw, "fixed meaning", self.kernel.declare, name, INDIVIDUAL)
        for text in ("z: $i > $tType", "z: $tType > $i", "z: !>[A: $tType]: (A @ t)", "z: q & q"):
            self.assertRaisesRegex(Flaw, "ill-typed", self.declare, text)

    def test_a_problem_gives_a_name_one_type(self):
        self.assertRaises(InputError, problem_of, declarations("z: $i; z: !>[A: $tType]: A"))
        problem_of(declarations("z: $i; z: $i") + declarations("y: $i; y: $i > $i", "tff"))

    def test_a_constructor_declares_a_type(self):
        found = parse(declarations("z: $tType > $tType > $tType; y: t > t"), "f")
        self.assertEqual([each.declares_type for each in found], [True, False])

    def test_an_untyped_kernel_types_nothing(self):
        self.assertRaises(Flaw, kernel_for().typed, parse("thf(a, plain, p).", "f")[0])


class Nodes(HigherTest):
    """Those that come from a search have passed through no elaboration."""

    def test_what_is_ill_typed(self):
        a, f, q = self.term("a"), self.term("f"), self.formula("q")
        for node in (
            make(FUN, APPLY, (a, a)),
            make(FUN, APPLY, (f, f)),
            bind(LAMBDA, q),
            bind(LAMBDA, INDIVIDUAL),
            bind(LAMBDA, a, TYPE),
        ):
            self.assertRaisesRegex(Flaw, "ill-typed", self.sorts.of, node)

    def test_a_lambda_term_is_no_formula(self):
        self.assertRaises(Flaw, self.kernel.assume, self.term("^[X: $i]: X"))
        self.assertRaises(Flaw, kernel_for().assume, bind(LAMBDA, untyped("p")))

    def test_an_instance_is_reduced(self):
        universal, term = self.formula("![P: $i > $o]: (P @ a)"), self.term("^[X: $i]: q")
        self.assertIs(proover.instance(universal, [term], self.sorts), self.formula("q"))

    def test_only_a_formula_that_was_made_a_term_is_made_a_formula_again(self):
        self.declare("z: $i > $o > $o > $o", as_term=True, arity=3)
        term = self.formula("z @ a @ $true @ $false").args[1]
        self.assertEqual((term.name, proover.as_formula(TOP)), ("z", TRUE))
        twice = make(FUN, "$ite", (proover.as_formula(term), TOP, proover.BOTTOM))
        self.assertIs(proover.reduced(twice), term)

    def test_nothing_is_reduced_without_types(self):
        """Else every model would need room for all functions, and for two truth values."""
        wrapped = make(FUN, "$ite", (proover.FALSE, TOP, proover.BOTTOM))
        self.assertIsNot(proover.instance(untyped("![X]: $true = X"), [wrapped]), proover.FALSE)

    def test_no_logical_function_can_be_defined(self):
        fact = self.kernel.define(self.formula("![F: $i > $i, X: $i]: ((F @ X) = X)"))
        ledger = proover.Ledger(frozenset())
        self.assertRaisesRegex(Flaw, "fixed meaning", ledger.enter, [fact])

    def test_a_definition_hides_no_type_variable(self):
        self.declare("z: $i > $o")
        hidden = self.formula("![A: $tType]: (z = (^[Y: $i]: ![U: A, V: A]: (U = V)))")
        self.assertRaisesRegex(Flaw, "cover", self.kernel.define, hidden)


class Meanings(HigherTest):
    def meaning(self, node):
        return normal(proover.meaning(node, proover.Arithmetic(self.sorts)))

    def test_each_says_what_it_should(self):
        for node, said in (
            (self.formula("f = g"), "(f = g) <=> ![X: $i]: ((f @ X) = (g @ X))"),
            (self.formula("p = s"), "(p = s) <=> ![X: $i]: ((p @ X) <=> (s @ X))"),
            (self.term("@@+ @ p"), "(?[X: $i]: (p @ X)) => (p @ (@@+ @ p))"),
            (
                self.term("@@- @ p"),
                "![X: $i]: ((![Y: $i]: ((p @ Y) <=> (Y = X))) => ((@@- @ p) = X))",
            ),
            (self.formula("a = b"), "$true"),
            (self.term("f @ a"), "$true"),
            (self.term("a"), "$true"),
            (self.term("@@+ @ $i"), "$true"),
            (self.term("^[X: $i]: X"), "$true"),
        ):
            self.assertIs(self.meaning(node), normal(self.formula(said)), said)

    def test_cantor(self):
        self.declare("z: $i > $i > $o")
        diagonal = "^[X: $i]: ~ (z @ X @ X)"
        onto = self.formula("![P: $i > $o]: ?[X: $i]: ((z @ X) = P)")
        evidence = Evidence()
        evidence.instances.append((onto, [self.term(diagonal)]))
        none = proover.instance(*evidence.instances[0], self.sorts).args[0]
        [point] = proover.witnesses(none)
        equation = proover.instance(none, [point], self.sorts).args[0]
        pointwise = next(n for n in proover.subnodes([self.meaning(equation)]) if n.kind == "!")
        evidence.witnessed, evidence.meanings = [none], [equation]
        question = self.kernel.question([onto], proover.FALSE)
        self.assertFalse(replay(question, evidence))
        evidence.instances.append((pointwise, [point]))
        self.assertTrue(replay(question, evidence))


class FirstOrderProblems(HigherTest):
    problem = declarations("a: $i; nice: !>[A: $tType]: (A > $o); box: $tType > $tType", "tff")

    def test_a_type_variable_keeps_its_range(self):
        self.assertFalse(proover.is_higher_order(self.signature))
        universal = self.formula("![A: $tType, X: A]: (nice @ A @ X)")
        function = make(FUN, proover.ARROW, (INDIVIDUAL, INDIVIDUAL))
        for type_ in (function, make(FUN, "box", (function,)), BOOLEAN):
            terms = [type_, make(FUN, proover.ANYTHING, (type_,))]
            self.assertRaisesRegex(
                Flaw, "for a type", proover.instance, universal, terms, self.sorts
            )
        higher = proover.Sorts(
            kernel_for(self.problem + "thf(a, axiom, $true).").question((), TRUE).signature
        )
        proover.instance(universal, [function, bind(LAMBDA, make(VAR, 0))], higher)

    def test_booleans_as_a_sort_bring_no_functions(self):
        self.problem += declarations("k: $o > $i", "tff")
        self.setUp()
        universal = self.formula("![A: $tType]: ?[X: A]: (nice @ A @ X)")
        proover.instance(universal, [BOOLEAN], self.sorts)
        function = make(FUN, proover.ARROW, (BOOLEAN, BOOLEAN))
        self.assertRaises(Flaw, proover.instance, universal, [function], self.sorts)

    def test_nor_does_a_model_try_a_type_out_of_range(self):
        three = self.formula("![A: $tType]: ?[X: A, Y: A]: (X != Y)", "tff")
        for sample, expected in ((INDIVIDUAL, False), (make(FUN, "box", (BOOLEAN,)), None)):
            model = Model(1, {}, defaults={(FUN, proover.ANYTHING, 1): None}, samples=[sample])
            self.assertIs(proover.Evaluator(model, self.signature).value(three), expected)

    def test_a_choice_in_the_problem_does_not_make_booleans_a_type(self):
        for axiom, expected in (
            ("(#[X]: $true) = (#[X]: nice($i, X))", False),
            ("$distinct(q, r)", True),
        ):
            kernel = kernel_for(
                self.problem + declarations("q: $o; r: $o", "tff") + f"tff(a, axiom, {axiom})."
            )
            signature = kernel.question((), TRUE).signature
            self.assertIs(proover._is_in_range(BOOLEAN, signature), expected)

    def test_no_declaration_widens_the_range_of_type_variables(self):
        for _, name, _ in (proover._USES_BOOLEANS, proover._USES_FUNCTIONS):
            self.assertRaisesRegex(Flaw, "fixed meaning", self.kernel.declare, name, INDIVIDUAL)

    def test_choice_in_tff(self):
        chosen = self.formula("nice($i, #[X]: nice($i, X))", "tff")
        self.assertTrue(proover.is_higher_order(self.signature))
        self.assertIs(chosen, self.formula("nice @ $i @ (@@+ @ (nice @ $i))"))

    def test_a_declaration_makes_it_higher_order(self):
        self.declare("z: $i > $i")
        self.assertTrue(proover.is_higher_order(self.signature))

    def test_e_is_not_believed_about_functions(self):
        asked = self.kernel.question([self.formula("nice @ $i @ a")], proover.FALSE)
        self.assertIs(proover._e_input(asked)[1], False)
        asked = asked._replace(conclusion=self.formula("(^[X: $i]: X) = (^[X: $i]: a)"))
        self.assertIsNone(proover._e_input(asked))


class Models(HigherTest):
    SWAP, ONLY_ONE = ((0, 1), (1, 0)), ((0, 0), (1, 1))

    def value(self, text, size=2, **values):
        tables = {(FUN, name, 0): {(): value} for name, value in values.items()}
        return proover.Evaluator(Model(size, tables), self.signature).value(self.formula(text))

    def test_every_function_is_there(self):
        constant = "![F: $i > $i]: ((F @ a) = a)"
        self.assertIs(self.value(constant, size=1, a=0), True)
        self.assertIs(self.value(constant, a=0), False)
        self.assertIs(self.value("(^[X: $i]: (f @ (f @ X))) = (^[X: $i]: X)", f=self.SWAP), True)
        self.assertIs(self.value("![Y: $i]: (f != (^[X: $i]: Y))", f=self.SWAP), True)

    def test_what_is_not_given_is_unknown(self):
        for text in ("p @ a", "f = (^[X: $i]: b)", "(@@+ @ $i) = (@@- @ $i)", "p @ (@@+ @ p)"):
            self.assertIsNone(self.value(text, a=0, f=self.SWAP), text)
        self.assertIs(self.value("q"), False)

    def test_a_choice_is_known_if_one_element_fits(self):
        for binder in ("@@+", "@@-"):
            text = f"a = ({binder} @ p)"
            self.assertIs(self.value(text, a=1, p=self.ONLY_ONE), True)
            for same in (0, 1):
                self.assertIsNone(self.value(text, a=0, p=((0, same), (1, same))))

    def test_a_function_can_tell_distinct_objects_apart(self):
        self.problem = declarations("p: $i > $o", "tff") + 'tff(a, axiom, p("a") | p("b")).'
        self.setUp()
        apart = self.formula('?[F: $i > $i]: ((p @ (F @ "a")) & ~ (p @ (F @ "b")))')
        tables = {(PRED, "p", 1): {(0,): True}, **{(FUN, n, 0): {(): 0} for n in ('"a"', '"b"')}}
        question = self.kernel.question([], apart)
        self.assertFalse(proover.refutes(Model(2, tables), question))
        self.assertIn(
            proover.overlooked_word(question._replace(values=frozenset())), ('"a"', '"b"')
        )

    def test_no_table_says_what_is_chosen(self):
        sort = self.sorts.of(self.term("@@+ @ $i"))
        first = proover.Evaluator(Model(2, {}), self.signature).domain(sort)[0]
        for name in (proover.CHOICE, proover.DESCRIPTION):
            model = Model(2, {(FUN, name, 1): {(INDIVIDUAL,): first}})
            evaluator = proover.Evaluator(model, self.signature)
            self.assertIsNone(evaluator.value(self.term(f"{name} @ $i")))

    def test_a_function_is_total_and_stays_in_its_sort(self):
        for wrong in (0, ((0, 1),), ((1, 0), (0, 1)), ((0, 0), (1, 2)), (*self.SWAP, (2, 0))):
            self.assertRaisesRegex(Flaw, "outside", self.value, "f = f", f=wrong)

    def test_large_and_infinite_sorts_are_refused(self):
        for type_ in ("$int > $o", "(($i > $o) > $o) > $o"):
            with self.assertRaises(Flaw) as caught:
                self.value(f"![F: {type_}, G: {type_}]: (F = G)", size=3)
            self.assertEqual(caught.exception.code, "too_large")

    def test_it_stops_at_the_deadline(self):
        evaluator = proover.Evaluator(Model(2, {}), self.signature, deadline=0)
        self.assertRaises(proover.OutOfTimeError, evaluator.value, self.term("^[X: $i]: X"))
