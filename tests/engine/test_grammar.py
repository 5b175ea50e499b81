"""Corners of the parser and the printer, each on the shortest text that reaches it."""

import unittest
from unittest import mock

from support.engine import formula, problem_of
from support.typed_text import TypedTest, untyped_term

import proover
from proofguard.notation import show
from proover import FUN, PRED, InputError, parse

FORMULA_DATA = ("cnf", "fof", "tff", "thf")


def read(text, short_cut=False):
    """The statements as plain tuples, or the error."""
    with mock.patch.object(proover, "_short_cut_above", 0 if short_cut else len(text)):
        try:
            return [tuple(statement) for statement in parse(text, "f")]
        except InputError as error:
            return str(error)


def by_the_grammar(text):
    with mock.patch.object(proover._Parser, "simple_statements", side_effect=InputError):
        return read(text)


class Refusals(unittest.TestCase):
    def test_each_has_its_cause(self):
        for text, cause in (
            ("fof(a, logic, p).", "non-classical logics"),
            ("fof(a, axiom, 'p\x01').", "control character"),
            ("fof(a, axiom, p /*/", "a connective|',' or"),
            ("fof(a, axiom, p /* q).", "found '/\\* q"),
            ("fof(a, axiom, p, x-(y)).", "',' or '\\)'"),
            ("fof(a, axiom, p('q')('r')).", "',' or '\\)'"),
            ("fof(a, axiom, p, $fof(q).", "expected"),
            ("fof(a, axiom, 'p(a)\n).", "a closed quotation"),
            ("fof(a, axiom, p('f(a)\n)).", "a closed quotation"),
            ("fof(a, axiom, p, 'f(a)\n).", "a closed quotation"),
            ("fof(a, axiom, p 'x/**/\n).", "',' or '\\)'"),
            ("fof(a, axiom, p, b-C).", "found '-'"),
            ("thf(a, axiom, p).", "THF is not supported"),
            ("tff(a, axiom, [p] --> [q]).", "tuples and sequents"),
            *[(f"tff(a, axiom, {c}.{c} p).", "non-classical connectives") for c in "{</\\"],
            ("tff(a, axiom, @+[X]: p).", "belong to THF"),
            ("tff(a, axiom, $let(f:a>a, f[X]:=c, p)).", "expected '\\('"),
            ("tff(a, axiom, ^[X]: p).", "belong to THF"),
            ("tff(a, axiom, [.] p).", "non-classical connectives"),
            ("tff(a, axiom, p(a:b)).", "',' or '\\)'"),
            ("tff(a, type, p: [a,b]).", "tuples"),
            ("tff(a, type, (p: a).", "expected"),
            ("tff(a, type, p = a).", "expected ':'"),
            ("tff(a, axiom, $let(f:a, [[f]:=c], p)).", "tuples"),
            ("tff(a, axiom, $let(f:a>a, f(x):=c, p)).", "a variable"),
            ("tff(a, axiom, $let(f:a>a, f(X(:=c, p)).", "expected"),
            ("tff(a, axiom, $let(f:a>a, f(X&:=c, p)).", "',' or ']'"),
            ("tff(a, axiom, $let(f:a>a, f(X)Y):=c, p)).", "expected ':', found 'Y'"),
        ):
            self.assertRegex(str(read(text)), f"^f:1:[0-9]+: .*(?:{cause})", text)

    def test_typed_nesting_has_the_limit(self):
        def nested(inner):
            return "(" * 6 + inner + ")" * 6

        with mock.patch.object(proover, "MAX_DEPTH", 4):
            for text in (
                f"axiom, {nested('p')}",
                f"type, p: {nested('a')}",
                f"type, {nested('p')}",
            ):
                self.assertIn("nested deeper", read(f"tff(a, {text})."))


class Readings(unittest.TestCase):
    def test_the_source_and_the_parents(self):
        for annotations, source, parents in (
            ("b, [more]", ("b",), ("b",)),
            *[(f"[${k}(~ p), b]", ("[", (f"${k}",), ("b",)), (f"${k}", "b")) for k in FORMULA_DATA],
            ("b:[c]", ("b",), ("b",)),
            ("[b-c, $fof((d) & e), f]", ("[", ("b-c",), ("$fof",), ("f",)), ("b-c", "$fof", "f")),
        ):
            [statement] = parse(f"fof(a, plain, p, {annotations}).", "f")
            self.assertEqual((statement.source, statement.parents), (source, parents))

    def test_a_declaration(self):
        text = "tff(a, type, ((t: $tType))). tcf(b, type, l: $tType > $tType). tff(c, type, c: t)."
        statements = parse(f"{text} fof(d, type, p). tff(e, axiom, p($tType)).", "f")
        self.assertEqual([each.is_declaration for each in statements], [1, 1, 1, 0, 0])
        self.assertEqual([each.declares_type for each in statements], [1, 1, 0, 0, 0])

    def test_tcf_is_typed(self):
        self.assertEqual(parse("tcf(a, axiom, ![X:t]: p).", "f")[0].tokens[3:5], (":", "t"))

    def test_a_typed_formula_means_nothing_until_it_has_its_sorts(self):
        kernel = proover.Kernel(problem_of(""))
        for text in ("tff(a, axiom, unsorted).", "tff(a, axiom, ![X]: (X = X & $true))."):
            self.assertRaises(proover.Flaw, kernel.assume, parse(text, "f")[0].formula)

    def test_a_word_may_be_an_atom_and_then_a_head_or_a_term(self):
        self.assertEqual(
            show(formula("p & p(a) & p = a & p != a & ~ ~ p")),
            "(p & p(a) & (p = a) & ~ (p = a) & ~ ~ p)",
        )


class ShortCut(unittest.TestCase):
    """The way through large files. test_short_cut.py compares it with the other at random."""

    PLAIN = (
        "fof(a,axiom,![X]: (p(X,c) => f(X,Y) = g(c)),file('x.p',a)).",
        "cnf(a,plain,p(X,c) | q(c) | p(Y,X),inference(r,[status(thm)],[b, 7])).",
        "cnf(a,plain,f(X) != f(Y)).cnf(b,plain,f(Y) != f(X) | p(Y) | p(X)).cnf(c,plain,p(X)).",
        "fof(a,plain,b = cd,inference(r,[],[])).",
        "fof(a,plain,p,introduced(d,[n(a,b)],[c])).",
        "fof(a,plain,p,inference(r,[],[inference(s,[],[b]),c]),[more]).",
    )

    def test_it_reads_plain_statements_by_itself(self):
        for text in self.PLAIN:
            expected = by_the_grammar(text)
            with mock.patch.object(proover._Parser, "statement", side_effect=AssertionError):
                self.assertEqual(read(text, short_cut=True), expected)

    def test_it_reads_and_refuses_the_rest_like_the_other_way(self):
        for text in (
            "fof(a,logic,p).",
            "fof(a,axiom,p q).",
            "fof(a,axiom,p & )).",
            "fof(a,axiom,a = )).",
            "fof(a,axiom,p,)).",
            "fof(a,axiom,p(c)(d)).",
            "fof(a,axiom,p,b-c(d)).",
            "fof(a,axiom,p,b,inference(r,[],[c])).",
            "fof(a,axiom,p,inference(r,[],[b],[c])).",
            "fof(a,axiom,p,inference(r,[]),s([],[c])).",
            "fof(a,axiom,p,inference(r,[]),[],[c])).",
            "tff(a,axiom,p).fof(b,axiom,p(a)).",
            "fof(a,axiom,p('a)') & 'q)' & '(r)' = '(s)',['t)']).",
        ):
            self.assertEqual(read(text, short_cut=True), by_the_grammar(text), text)


class SmallFiles(unittest.TestCase):
    """The way through small files, which splits lines at signs and blanks."""

    def test_it_reads_simple_statements_by_itself(self):
        for text in (
            "% a.\n# b.\n\nfof(1,axiom,\n\t'p %.'(X) <=> $true, % it's\nb). cnf(c,plain,a != b).",
            "fof(a,axiom,(p <= q) & (p => q) & (p <~> q) & (p ~| q) & (p ~& ~ q)).",
        ):
            expected = by_the_grammar(text)
            self.assertIsInstance(expected, list)
            with mock.patch.object(proover._Parser, "statements", side_effect=AssertionError):
                self.assertEqual(read(text), expected)

    def test_it_reads_and_refuses_the_rest_like_the_grammar(self):
        for text in (
            "fof(a,axiom,p). fof(b,axiom,q)",
            "fof(a,axiom,p\n# & q\n).",
            "fof(a,axiom,'p\n).",
            "fof(a,axiom,'p\\\\' & 'q\\'(r' & s).",
            "fof(a,axiom,'p\\' % ' & q\n).",
            "fof(a,axiom,p < = q).",
            "fof(a,axiom,p\u00e9).",
            "fof(a,axiom,p(1a2)).",
            "fof(a,axiom,p-q).",
            "fof(a,axiom,_p).",
            "fof(a,axiom,p,[$fof('\\'), b, $fof('')]).",
            "fof(a,axiom,p(1.5)).",
            "fof(a,axiom,p /* & q */).",
        ):
            self.assertEqual(read(text), by_the_grammar(text), text)


class Printing(TypedTest):
    def test_names_go_to_the_quantifiers_outside_atoms(self):
        node = self.formula("![A:a]: (nice($o,?[B:a]: p(B)) & nice($o,q | ?[B:a]: p(B)) & ?[C]: q)")
        self.assertEqual(
            show(node, ["X1", "C"]),
            "![X1:a]: (nice($o,$ite(?[X1_:a]: p(X1_),$true,$false))"
            " & nice($o,$ite((q | ?[X1_:a]: p(X1_)),$true,$false)) & ?[C]: q)",
        )


class NormalForms(unittest.TestCase):
    def test_each_negation_in_a_parity_sum_counts(self):
        for one, other in (
            ("p <~> (q | r)", "p <=> (~ q & ~ r)"),
            ("p <=> (q | r)", "p <~> (~ q & ~ r)"),
            ("p <~> $true", "~ p"),
        ):
            self.assertIs(proover.normal(formula(one)), proover.normal(formula(other)), one)

    def test_only_a_predicate_says_that_terms_are_distinct(self):
        term = untyped_term("$distinct(a,b)")
        self.assertIs(proover.normal(term), term)


class Problems(unittest.TestCase):
    def test_an_include_has_each_formula_that_it_selects(self):
        texts = {"main": "include('more', [a, b]).", "more": "fof(a, axiom, p)."}
        with self.assertRaisesRegex(InputError, "selection"):
            proover.load_problem("main", lambda f: parse(texts[f], f), exists=texts.__contains__)

    def test_without_a_conjecture_its_negation_says_nothing(self):
        self.assertIs(problem_of("fof(a, axiom, p).").negation, proover.TRUE)

    def test_an_untyped_formula_may_precede_the_typed_ones(self):
        problem = problem_of("fof(a, axiom, $false | p = q). tff(b, axiom, $true).")
        said = [show(each.formula) for each in problem.formulas]
        self.assertEqual(said, ["($false | (p = q))", "$true"])
        self.assertIn((proover.EQ, None, 2), problem.symbols)

    def test_a_connective_or_a_variable_is_no_symbol(self):
        symbols = problem_of("fof(a, axiom, ![X]: (~ p(X,c) | $true)).").symbols
        self.assertEqual(symbols, {(PRED, "p", 2), (FUN, "c", 0)})

    def test_its_values_are_objects_and_untyped_numbers(self):
        for language, expected in (("fof", {'"o"', "1"}), ("tff", {'"o"'})):
            problem = problem_of(f'{language}(a, axiom, p("o",c) & 1 = 1).')
            self.assertEqual({each.name for each in problem.values}, expected)

    def test_its_symbols_include_those_that_it_only_declares(self):
        problem = problem_of("tff(a, type, c: $i). tff(b, axiom, p).")
        self.assertLessEqual({(FUN, "c", 0), (PRED, "p", 0)}, problem.symbols)
        self.assertEqual([each.name for each in problem.declarations], ["a"])
