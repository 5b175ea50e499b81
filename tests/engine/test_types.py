"""The type checker, declarations, and what a typed formula is taken to say."""

import unittest
from unittest import mock

from support.engine import formula, kernel_for, problem_of
from support.typed_text import TypedTest, declarations, untyped_term, worded

import proover
from proofguard.notation import show
from proover import (
    ALL,
    AND,
    EQ,
    FORMULA,
    FUN,
    IFF,
    NOT,
    PRED,
    TRUE,
    TRUTH,
    TYPE,
    VAR,
    XOR,
    Flaw,
    InputError,
    bind,
    make,
    witnesses,
)


class Checker(TypedTest):
    """Nodes that come from a search have passed through no elaboration."""

    def test_the_sort_of_a_term(self):
        for text, sort in (
            ("f(c)", "b"),
            ("box(a)", "$tType"),
            ("any(box(a))", "box(a)"),
            ("-1", "$int"),
            ("1/2", "$rat"),
            ("1e2", "$real"),
            ("$sum(x,1.0)", "$real"),
            ("$quotient(i,j)", "$rat"),
            ("$quotient(x,y)", "$real"),
            ("$quotient_e(i,j)", "$int"),
            ("$floor(x)", "$real"),
            ("$to_int(x)", "$int"),
        ):
            self.assertEqual(show(self.sorts.of(untyped_term(text))), sort, text)

    def test_what_is_ill_typed(self):
        for text, cause in (
            ("p(e)", "e has the type b, where a is"),
            ("nice(a,e)", "e has the type b, where a is"),
            ("nice(c,c)", "c has the type a, where $tType is"),
            ("c = e", "c has the type a, where b is"),
            ("a = a", "a has the type $tType"),
            ("$distinct(c,e)", "c has the type a, where b is"),
            ("$less(i,x)", "x has the type $real, where $int is"),
            ("$less(c,c)", "c has the type a, where $int is"),
            ("p($ite(c,c,c))", "c has the type a, where a formula is"),
            ("![X]: p(X)", "has the type $i, where a is"),
            ("p(z)", "z is not declared"),
            ("p(c,c)", "p is not declared"),
        ):
            with self.assertRaises(Flaw, msg=text) as caught:
                self.sorts.of(formula(text))
            self.assertIn(cause, worded(caught.exception))

    def test_what_no_text_can_say(self):
        c, q, one = self.term("c"), self.formula("q"), self.term("1")
        for node, cause in (
            (make(VAR, 0), "no closed formula"),
            (make(EQ, None, (c,)), "no closed formula"),
            (make(EQ, None, (q, q)), "q has the type a formula"),
            (make(NOT, None, (c,)), "c has the type a, where a formula is"),
            (bind(ALL, c), "c has the type of a term"),
            (bind(ALL, q, c), "c has the type of no sort"),
            (bind(ALL, bind(ALL, q, make(VAR, 0)), TYPE), "of no sort"),
            (make(PRED, "1"), "1 is not declared"),
            (make(FUN, "1", (one,)), "1 is not declared"),
            (make(FUN, ("no formula", 0)), "is not declared"),
            (make(FUN, (bind(ALL, q), 1)), "is not declared"),
            (witnesses(formula("![X]: p(X)"))[0], "has the type .i, where a is"),
        ):
            self.refuses(cause, self.sorts.of, node)
        self.assertIs(self.sorts.of(make(PRED, "$distinct")), FORMULA)

    def test_a_variable_has_the_sort_of_its_own_binder(self):
        self.sorts.require(self.formula("![X:a]: p(X)"), FORMULA)
        other = bind(ALL, self.formula("![X:a]: p(X)").args[0], untyped_term("b"))
        self.refuses("has the type b", self.sorts.of, other)

    def test_a_witness_has_the_sort_of_its_variable(self):
        type_, element = witnesses(self.formula("![T:$tType, X:box(T)]: nice(box(T),X)"))
        self.assertIs(self.sorts.of(type_), TYPE)
        self.assertIs(self.sorts.of(element), make(FUN, "box", (type_,)))

    def test_an_instance_keeps_to_the_sorts(self):
        universal = self.formula("![T:$tType, X:T]: nice(T,X)")
        a, c, e = map(untyped_term, "ace")
        self.assertIs(proover.instance(universal, [a, c], self.sorts), self.formula("nice(a,c)"))
        for given, terms in ((universal, [a, e]), (formula("![X]: p(X)"), [self.term("k")])):
            self.assertRaisesRegex(Flaw, "ill-typed", proover.instance, given, terms, self.sorts)

    def test_each_term_of_an_instance_is_closed(self):
        terms = [untyped_term("c"), make(VAR, 0)]
        self.assertRaises(Flaw, proover.instance, formula("![X,Y]: r(X,Y)"), terms)

    def test_a_first_order_instance_is_not_reduced(self):
        found = proover.instance(self.formula("![B:$o]: B"), [proover.BOTTOM], self.sorts)
        self.assertEqual(found.kind, EQ)


class BooleansAsAType(unittest.TestCase):
    def test_only_a_problem_that_uses_them_as_a_sort_has_them(self):
        declared = declarations("l: $tType > $tType; any: !>[A:$tType]: A; p: $oType")
        for more, is_used in (("", False), (declarations("h: $o > $i"), True)):
            kernel = kernel_for(declared + more)
            sorts = proover.Sorts(kernel.question((), TRUE).signature)
            for variable, term, is_plain in (
                ("$tType", "l($i)", True),
                ("$tType", "l($o)", False),
                ("$o", "any($o)", True),
            ):
                [statement] = proover.parse(f"tff(s, plain, ![X:{variable}]: p).", "proof")
                arguments = kernel.typed(statement).formula, [untyped_term(term)], sorts
                if is_used or is_plain:
                    self.assertIs(proover.instance(*arguments), formula("p"))
                else:
                    self.assertRaisesRegex(Flaw, "for a type", proover.instance, *arguments)


class Shapes(unittest.TestCase):
    def test_each_kind_has_its_number_of_parts_and_no_name(self):
        p, c = formula("p"), untyped_term("c")
        for node in (
            make(TRUTH, "$true", (p,)),
            make(TRUTH, "$maybe"),
            bind(ALL, make(PRED, "p", (make(VAR, 0, (p,)),))),
            make(AND),
            make(AND, "name", (p, p)),
            make(XOR, None, (p,)),
            make(ALL),
            *[bind(kind, p, p) for kind in (ALL, proover.SOME)],
            make(NOT, None, (p, p)),
            make(IFF, None, (p, p, p)),
            make(EQ, None, (c, c, c)),
            make("connective", None, (p, p)),
            make(PRED, "p", (c, p)),
            make(AND, None, (p, c)),
            make(PRED, (p, 0)),
            c,
        ):
            self.assertRaisesRegex(Flaw, "no closed formula", kernel_for().assume, node)
        for node in (
            make(AND, None, (p,)),
            make(proover.OR, None, (p, p, p)),
            make(XOR, None, (p, p, TRUE)),
        ):
            self.assertIs(kernel_for().assume(node).formula, node)


class Declarations(TypedTest):
    def declare(self, text, **options):
        declaration = proover.parse(declarations(text), "proof")[0].formula
        self.kernel.declare(declaration.name, declaration.args[0], **options)

    def test_what_is_refused(self):
        for text, cause in (
            ("g: !>[X:a]: a", "a variable in the type of g is no .tType"),
            ("$sum: a > a", "fixed meaning"),
            ("$true: a", "fixed meaning"),
            ("1: a", "fixed meaning"),
            ('"o": $int', "fixed meaning"),
            ('"o": $o', "fixed meaning"),
            ('"o": a > a', "fixed meaning"),
            ('"o": !>[A:$tType]: A', "fixed meaning"),
            ("g: a > $tType", "not first-order"),
            ("g: $tType > a", "not first-order"),
            ("g: !>[A:$tType]: $tType", "not first-order"),
            ("g: (a > a) > a", "not first-order"),
            ("g: c", "c has the type of a term"),
            ("g: z", "z is not declared"),
            ("c: b", "another type"),
            ("c: $o", "another type"),
            ("c: a > a", "another type"),
        ):
            self.refuses(cause, self.declare, text)
        self.assertNotIn((FUN, "c", 1), self.signature)

    def test_a_type_has_no_free_variable(self):
        with self.assertRaisesRegex(Flaw, "not first-order"):
            self.kernel.declare("g", make(VAR, 0))

    def test_what_is_entered(self):
        before = set(self.signature)
        for text in ("c: a", '"o": a', "g: a", "g: a > $o", "pair: ($tType * $tType) > $tType"):
            self.declare(text)
        for text in ("t: $o", "q: $o"):
            self.declare(text, as_term=True)
        self.assertEqual(
            set(self.signature) - before,
            {(FUN, '"o"', 0), (FUN, "g", 0), (PRED, "g", 1), (FUN, "pair", 2), (FUN, "t", 0)},
        )

    def test_an_untyped_problem_takes_none(self):
        self.assertRaisesRegex(Flaw, "untyped", kernel_for().declare, "t", TYPE)

    def test_a_type_may_be_declared_after_its_use(self):
        text = "tff(u, axiom, g(m) = g(m))." + declarations(
            "m: t; g: t > l(t); t: $tType; l: $tType > $tType"
        )
        self.assertEqual(len(problem_of(text).formulas), 1)


class Elaboration(TypedTest):
    def test_what_a_formula_says(self):
        for text, said in (
            ("$greater(i,j)", "$less(j,i)"),
            ("$lesseq(i,j)", "~ $less(j,i)"),
            ("$greatereq(i,j)", "~ $less(i,j)"),
            ("n($difference(i,j))", "n($sum(i,$uminus(j)))"),
            ("q = r", "(q <=> r)"),
            ("![B:$o]: (B = q)", "![X0:$o]: (($true = X0) <=> q)"),
            ("![B:$o]: (B != $false)", "![X0:$o]: ~ (X0 = $false)"),
            ("p(h($true)) & p(h(q))", "(p(h($true)) & p(h($ite(q,$true,$false))))"),
            ("p($ite(q,c,d))", "p($ite(q,c,d))"),
            ("![B:$o]: $ite(q,B,r)", "![X0:$o]: ((q => ($true = X0)) & (~ q => r))"),
            ("$ite(q,$true,$true)", "((q => $true) & (~ q => $true))"),
            ("$ite(q,$false,$false)", "((q => $false) & (~ q => $false))"),
            ("![B:$o]: $ite(q,B,B)", "![X0:$o]: ($true = $ite(q,X0,X0))"),
            ("![B:$o]: p(h($true = B))", "![X0:$o]: p(h(X0))"),
            ("$let(g:a, g:=c, $let(g:a>a, g(X):=X, p(g(g))))", "p(c)"),
            ("$distinct(q,$true)", "$distinct($ite(q,$true,$false),$true)"),
            ("$let(z:a, z:=c, p(z))", "p(c)"),
            ("$let([c:a,d:a], [c:=d,d:=c], c = d) & p(c)", "((d = c) & p(c))"),
            (
                "![Y:a]: $let(g:a>$o, g(X):= ?[Z:a]: X = Z, g(Y))",
                "![X0:a]: ?[X1:a]: (X0 = X1)",
            ),
            ("$let(g:(a*b)>$o, g(X,Y):= f(X) = Y, g(c,e))", "(f(c) = e)"),
            ("![T:$tType, X:T]: nice(T,X)", "![X0:$tType]: ![X1:X0]: nice(X0,X1)"),
            ("![X]: new(X,other)", "![X0]: new(X0,other)"),
            ('k = "o"', '(k = "o")'),
            ("$answer(k) & $own", "($answer(k) & $own)"),
        ):
            self.assertEqual(show(self.formula(text)), said)
            self.sorts.require(self.formula(text), FORMULA)

    def test_only_the_quantifiers_outside_atoms_keep_their_names(self):
        text = "tff(s, plain, ![A:a]: (p(h(~ ?[B:a]: p(B))) & $ite(q & ?[C:a]: p(C), q, r)))."
        self.assertEqual(self.kernel.typed(proover.parse(text, "f")[0]).binders, ("A", "C", "C"))

    def test_what_is_refused(self):
        for text, cause in (
            ("c", "c has the type a, where $o is"),
            ("p(e)", "e has the type b, where a is"),
            ("![X]: p(X)", "X has the type $i, where a is"),
            ("c = e", "e has the type b, where a is"),
            ("a = a", "a has the type $tType"),
            ("$less(c,c)", "where $int, $rat or $real is"),
            ("n(2(i))", "no symbol 2 with 1"),
            ('k = "o"(k)', 'no symbol "o" with 1'),
            ("$let(z:a>a, z(X:b):=c, q)", "sorts a variable"),
            ('"o"', '"o" has the type $i'),
            ("p(c,c)", "no symbol p with 2 arguments"),
            ("$true(k)", "no symbol $true with 1"),
            ("$distinct", "no symbol $distinct with 0"),
            ("$ite(q,q)", "no symbol $ite with 2"),
            ("$sum(q,q,q)", "no symbol $sum with 3"),
            ("n($sum(i))", "no symbol $sum with 1"),
            ("![X:z]: q", "no type z with 0"),
            ("![X:a>a]: q", "not first-order"),
            ("$let(z:a, w:=c, q)", "defines each symbol it declares, once"),
            ("$let([z:a,z:b], z:=e, q)", "defines each symbol it declares, once"),
            ("$let(z:a>a, z:=c, q)", "does not fit its type"),
            ("$let(z:box(a), z(X):=c, q)", "does not fit its type"),
            ("$let(1:$int, 1:=2, q)", "does not fit its type"),
            ("$let(z:(a*a)>a, z(X,X):=X, q)", "repeats a variable"),
            ("$let(z:a, z:=e, q)", "e has the type b, where a is"),
            ("$let(z:!>[A:$tType]:a, z:=c, q)", "polymorphic $let"),
            ("n(1e10000)", "past the limit"),
        ):
            with self.assertRaises((Flaw, InputError), msg=text) as caught:
                self.formula(text)
            self.assertIn(cause, worded(caught.exception))

    def test_only_what_expands_has_a_limit(self):
        wide = "(q & q & q & q & q)"
        with mock.patch.object(proover, "_MOST_EXPANDED", 4):
            self.assertEqual(show(self.formula(wide)), wide)
            for text in (
                f"$ite(q,q,{wide})",
                f"$let(z:$o, z:={wide}, q)",
                "$let(g:a>a, g(X):=X, p(g(g(g(g(g(c)))))))",
            ):
                self.assertRaisesRegex(InputError, "expands", self.formula, text)

    def test_a_scope_has_a_limit(self):
        with mock.patch.object(proover, "_MOST_TYPED_VARIABLES", 2):
            self.assertRaisesRegex(InputError, "limit of 2", self.formula, "![X,Y,Z]: q")
