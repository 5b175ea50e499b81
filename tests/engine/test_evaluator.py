"""The value of a formula in a model is True, False, or None where the model does not say."""

from fractions import Fraction

from support.engine import formula, goal, problem_of
from support.typed_text import TypedTest, declarations, untyped_term

import proover
from proover import FUN, PRED, Evaluator, Flaw, Model, overlooked_word, refutes

A, B = untyped_term("a"), untyped_term("b")
C, D, F, ANY = (FUN, "c", 0), (FUN, "d", 0), (FUN, "f", 1), (FUN, "any", 1)
P, Q, R, NICE = (PRED, "p", 1), (PRED, "q", 0), (PRED, "r", 0), (PRED, "nice", 2)
INT, REAL = (FUN, "i", 0), (FUN, "x", 0)


class Values(TypedTest):
    def expect(self, model, true=(), false=(), unknown=(), typed=True):
        for value, texts in ((True, true), (False, false), (None, unknown)):
            for text in texts:
                evaluator = Evaluator(model, self.signature if typed else None)
                node = self.formula(text) if typed else formula(text)
                self.assertIs(evaluator.value(node), value, text)

    def test_what_is_unknown_spreads_only_where_it_matters(self):
        tables = {Q: {(): None}, R: {(): 1}, C: {(): None}, D: {(): 1}, P: {(0,): None, (1,): 1}}
        self.expect(
            Model(1, tables, {A: 3}),
            true=["q | r", "p(d)", "?[X:a]: p(X)", "p($ite(r,d,c))", "p($ite(~ r,c,d))", "$true"],
            false=["q & ~ r", "~ r & q", "![X:a]: p(X)", "r <~> p(d)", "$false"],
            unknown=[
                "q",
                "~ q",
                "q & r",
                "r & q & p(d)",
                "q <=> r",
                "c = d",
                "p(c)",
                "p($ite(q,d,d))",
                "?[X:a]: (p(X) & X != d)",
                "![X:a]: (p(X) => X = d)",
                "![X:a]: p($ite(X = d,d,c))",
            ],
        )

    def test_what_is_false_outweighs_what_is_unknown_in_any_order(self):
        for unknown, false in ((P, NICE), (NICE, P)):
            self.expect(
                Model(1, {C: {(): None}}, defaults={unknown: None, false: 0}),
                false=["![X:a]: (p(X) & nice(a,X))", "r & c = d"],
            )

    def test_a_table_cannot_give_equality_a_meaning(self):
        self.expect(Model(1, {(proover.EQ, None, 2): {}}), true=["?[X:a]: X = c"])

    def test_an_entry_that_is_left_out_has_the_default(self):
        sizes = {A: 2, B: 2}
        self.expect(Model(1, {}, sizes), true=["c = d", "![X:a]: ~ p(X)"], false=["q"])
        model = Model(1, {P: {(0,): 0}}, sizes, {P: 1, F: 1, Q: None, C: None})
        self.expect(
            model,
            true=["?[X:a]: p(X)", "f(d) != e"],
            false=["p(d)", "![X:a]: ~ p(X)"],
            unknown=["q", "p(c)"],
        )
        self.expect(Model(1, {}, sizes, {P: None}), unknown=["?[X:a]: p(X)"])
        self.expect(Model(1, {D: {(): 2}}, {A: 3}, {C: 2}), true=["c = d"])

    def test_numbers_are_tried_on_samples_which_show_only_falsity(self):
        self.expect(
            Model(1, {INT: {(): 3}}, samples=[0, 3, Fraction(1, 2), A]),
            true=["$sum(i,1) = 4", "?[I:$int]: I = i", "?[X:$real]: $sum(X,X) = 1.0"],
            false=["$less(i,3)", "![I:$int]: $less(I,i)"],
            unknown=[
                "![I:$int]: $less(I,4)",
                "?[I:$int]: $sum(I,I) = 1",
                "$quotient_e(i,0) = 0",
                "![X:a, I:$int]: (p(X) | $less(I,4))",
            ],
        )

    def test_so_are_types(self):
        model = Model(1, {NICE: {(A, 0): 1}}, {B: 2}, samples=[A, 0, untyped_term("c"), B])
        self.expect(
            model,
            true=["nice(a,c)", "![X:a,Y:a]: X = Y"],
            false=["nice(b,e)", "![T:$tType, X:T, Y:T]: X = Y", "![Z:a, T:$tType]: nice(T,any(T))"],
            unknown=["![T:$tType, X:T]: ?[Y:T]: X = Y", "![T:$tType]: ~ nice(box(T),any(box(T)))"],
        )
        self.expect(Model(1, {}, {A: 2}, samples=[B]), unknown=["![T:$tType, X:T, Y:T]: X = Y"])

    def test_a_sample_that_is_no_type_is_not_tried_as_one(self):
        model = Model(1, {}, samples=[untyped_term("c")])
        self.expect(model, unknown=["![T:$tType]: ?[X:T,Y:T]: X != Y"])

    def test_the_booleans_are_two(self):
        self.expect(
            Model(1, {}, {proover.BOOLEAN: 3}),
            true=["![X:$o]: (X = $true | X = $false)", "?[X:$o]: X", "?[X:$o]: ~ X"],
        )

    def test_without_types_no_word_has_a_meaning(self):
        tables = {(FUN, "$ite", 3): {(0, 0, 0): 1}, (FUN, "$true", 0): {(): 0}}
        true = ["$ite(c,c,c) != c", "1 = 2", "$true = $false", "~ $less(1,2)"]
        self.expect(Model(2, tables), true, typed=False)

    def test_quantifiers_over_a_table(self):
        less = {(0, 1): 1, (0, 2): 1, (1, 2): 1, (2, 2): 0, (2, 7): 1}
        tables = {(PRED, "l", 2): less, F: {(0,): 1, (1,): 2, (2,): None}, C: {(): 2}}
        self.expect(
            Model(3, tables),
            true=[
                "![X,Y,Z]: ((l(X,Y) & l(Y,Z)) => l(X,Z))",
                "![X]: (X = c | ?[Y]: l(X,Y))",
                "?[X]: l(f(X),c)",
                "![X]: ?[Y]: l(g(X,Y),Y)",
                "?[X,Y]: (l(X,Y) & f(X) != Y)",
                "![X,Y]: ((l(X,Y) <~> l(Y,X)) <~> X = Y)",
            ],
            false=[
                "?[X]: l(X,X)",
                "?[Y]: l(c,Y)",
                "![X]: ?[Y]: l(Y,X)",
                "![X]: (~ l(X,X) & X = c)",
            ],
            unknown=["?[Y]: l(f(c),Y)"],
            typed=False,
        )

    def test_a_counterexample_is_known_to_be_one(self):
        evaluator = Evaluator(Model(1, {P: {(0,): None, (2,): 1}}, {A: 3}), self.signature)
        for text, values in (
            ("![X:a]: p(X)", [1]),
            ("![X:a,Y:b]: ~ p(X)", [2, 0]),
            ("![X:a]: (X != c | p(X))", None),
            ("![T:$tType, X:T]: nice(T,X)", None),
        ):
            self.assertEqual(evaluator.counterexample(self.formula(text)), values, text)

    def test_it_stops_at_the_deadline(self):
        with self.assertRaises(proover.OutOfTimeError):
            Evaluator(Model(2, {}), deadline=0).value(formula("![X]: p(X)"))


class Domains(TypedTest):
    def test_each_value_is_of_its_sort(self):
        for tables, defaults, fits in (
            ({C: {(): 1}}, {F: 0}, True),
            ({C: {(): 2}}, {}, False),
            ({C: {(): -1}}, {}, False),
            ({C: {(): 0.5}}, {}, False),
            ({F: {(0,): 0, (1,): 1}}, {}, False),
            ({}, {C: 2}, False),
            ({INT: {(): -5}, REAL: {(): Fraction(1, 2)}}, {}, True),
            ({INT: {(): Fraction(1, 2)}}, {}, False),
            ({REAL: {(): 0.5}}, {}, False),
            ({ANY: {(A,): 1, (B,): 0}}, {}, True),
            ({ANY: {(B,): 1}}, {}, False),
            ({}, {ANY: 1}, False),
            ({(FUN, "a", 0): {(): B}}, {}, True),
            ({(FUN, "a", 0): {(): 1}}, {}, False),
            ({(FUN, "a", 0): {(): untyped_term("c")}}, {}, False),
        ):
            model = Model(1, tables, {A: 2}, defaults)
            self.assertIs(refutes(model, self.question("$false")), fits, (tables, defaults))

    def test_no_sort_is_empty(self):
        self.assertRaisesRegex(Flaw, "empty domain", Evaluator, Model(1, {}, {A: 0}))


def with_objects(conclusion, *premises):
    values = problem_of('fof(a, axiom, p("a","b","c",1,2)).').values
    return goal(conclusion, *premises)._replace(values=values)


class Refutations(TypedTest):
    def test_an_unknown_claim_refutes_nothing(self):
        model = Model(1, {Q: {(): None}})
        for question in (goal("q"), goal("r", "q")):
            self.assertFalse(refutes(model, question))

    def test_the_problems_values_stay_apart_where_that_can_be_seen(self):
        first, second = (FUN, '"a"', 0), (FUN, '"b"', 0)
        for size, value, conclusion, expected in (
            (1, 0, 'p("a") | p("b")', True),
            (2, 0, '"a" != "b"', False),
            (2, 1, '"a" = "b"', True),
            (2, None, '"a" != c | (p("b") & q)', False),
            (1, 0, "?[X,Y]: X != Y", False),
            (4, 0, "![X,Y]: X = Y", False),
            (5, 0, "![X,Y]: X = Y", True),
            (2, 0, "?[X]: f(X) != c", True),
        ):
            model = Model(size, {first: {(): 0}, second: {(): value}})
            self.assertIs(refutes(model, with_objects(conclusion)), expected, conclusion)

    def test_each_sort_needs_room_for_its_own_objects(self):
        problem = problem_of(declarations('a: $tType; "a": a; "b": a'))
        question = goal("?[X,Y]: X != Y")._replace(
            signature=problem.signature, values=problem.values
        )
        self.assertTrue(refutes(Model(1, {}, {A: 2}), question))
        self.assertFalse(refutes(Model(1, {}, {A: 1}), question))

    def test_what_may_bound_the_size_of_a_model(self):
        for text, expected in (
            ("![X:a]: X = c", True),
            ("![X:a]: $ite(q,X,X) = c", True),
            ("![X:a]: $distinct(X,c)", True),
            ("![X:a]: (f(X) = e & p(X))", False),
        ):
            nodes = proover.subnodes([self.formula(text)])
            self.assertIs(proover.may_bound_size(nodes), expected, text)

    def test_the_words_that_an_untyped_model_overlooks(self):
        for text, word in (
            ('p("a") & "a" != c', ""),
            ('p("z",0,-12)', ""),
            ('"z" != c', '"z"'),
            ("1 != c", "1"),
            ("p(01)", "01"),
            ("p(1.0)", "1.0"),
            ("$less(c,d)", "$less"),
            ("$own", "$own"),
        ):
            self.assertEqual(overlooked_word(with_objects(text)), word, text)
        self.assertEqual(overlooked_word(goal("$own"), {(PRED, "$own", 0)}), "")

    def test_the_words_that_a_typed_model_overlooks(self):
        for text, word in (
            ("$sum(x,1.0) = 2.0", ""),
            ('k = "z"', '"z"'),
            ("$answer(k)", "$answer"),
            ("$own", "$own"),
        ):
            self.assertEqual(overlooked_word(self.question(text)), word, text)
