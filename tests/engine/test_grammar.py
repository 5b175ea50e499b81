"""Corners of the parser and the printer, each on the shortest text that reaches it."""

import unittest
from unittest import mock

from support.engine import formula, problem_of
from support.typed_text import TypedTest, untyped_term

import proover
from proofguard.notation import show
from proover import FUN, PRED, InputError, parse

FORMULA_DATA = ("cnf", "fof", "tff", "thf")


def read(text):
    """The statements as plain tuples, or the error."""
    try:
        return [tuple(statement) for statement in parse(text, "f")]
    except InputError as error:
        return str(error)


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
            ("fof(a, axiom, p, b-c).", "found '-'"),
            ("fof(a, axiom, p, b, c, d).", "',' or '\\)'"),
            ("fof(a, axiom, p, *).", "an annotation"),
            ("include('a', [b], c).", "',' or '\\)'"),
            ("tpi(a, axiom, p).", "expected fof"),
            ("fof(a, Axiom, p).", "a role"),
            ("fof(a, axiom, p).5", "expected"),
            ("fof(a, axiom, 1(a) = b).", "no arguments after a number"),
            ("fof(a, axiom, 1).", "'=' or '!='"),
            ("fof(a, axiom, (a) = b).", "found '='"),
            ("fof(a, axiom, a = (b)).", "a term"),
            ("fof(a, axiom, p(~ q)).", "a term"),
            ("fof(a, axiom, ![X:t]: p).", "FOF variables have no type"),
            ("fof(a, axiom, $let(f:a, f:=c, p)).", "found ':'"),
            ("fof(a, axiom, p => q => r).", "brackets around"),
            ("tff(a, axiom, [p] --> [q]).", "a formula"),
            *[(f"tff(a, axiom, {c}.{c} p).", "a formula") for c in "{</\\["],
            ("tff(a, axiom, $let(f:a>a, f[X]:=c, p)).", "expected ':='"),
            ("tff(a, axiom, ^[X]: p).", "a formula"),
            ("tff(a, axiom, p(a:b)).", "',' or '\\)'"),
            ("tff(a, type, p: [a,b]).", "a type"),
            ("tff(a, type, (p: a).", "expected"),
            ("tff(a, type, p = a).", "expected ':'"),
            ("tff(a, axiom, $let(f:a, [[f]:=c], p)).", "a symbol"),
            ("tff(a, axiom, $let(f:a>a, f(x):=c, p)).", "a variable"),
            ("tff(a, axiom, $let(f:a>a, f(X(:=c, p)).", "expected"),
            ("tff(a, axiom, $let(f:a>a, f(X&:=c, p)).", "',' or '\\)'"),
            ("tff(a, axiom, $let(f:a>a, f(X)Y):=c, p)).", "expected ':=', found 'Y'"),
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
            ("[b, $fof((d) & e), f]", ("[", ("b",), ("$fof",), ("f",)), ("b", "$fof", "f")),
        ):
            [statement] = parse(f"fof(a, plain, p, {annotations}).", "f")
            self.assertEqual((statement.source, statement.parents), (source, parents))

    def test_a_declaration(self):
        text = "tff(a, type, ((t: $tType))). tcf(b, type, l: $tType > $tType). tff(c, type, c: t)."
        statements = parse(f"{text} fof(d, type, p). tff(e, axiom, p($tType)).", "f")
        self.assertEqual([each.is_declaration for each in statements], [1, 1, 1, 0, 0])
        self.assertEqual([each.declares_type for each in statements], [1, 1, 0, 0, 0])

    def test_a_clause_declares_nothing(self):
        self.assertFalse(parse("cnf(d, type, p).", "f")[0].is_declaration)

    def test_a_typed_statement_keeps_the_names_of_its_free_variables(self):
        self.assertEqual(parse("tff(a, axiom, p(X)).", "f")[0].formula.name, "X")

    def test_a_side_of_a_sequent_may_be_empty(self):
        self.assertIs(formula("[] --> []"), formula("$true => $false"))

    def test_only_a_typed_statement_has_the_old_names_of_sorts(self):
        self.assertEqual(untyped_term("$iType").name, "$iType")

    def test_colons_in_a_note_count_as_nesting(self):
        with mock.patch.object(proover, "MAX_DEPTH", 4):
            self.assertIn("nested deeper", read("fof(a, plain, p, a:b:c:d:e:f:g)."))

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


class Records(unittest.TestCase):
    def test_a_missing_or_misspelt_field_is_an_error(self):
        self.assertRaises(TypeError, proover.Question, ())
        self.assertRaises(TypeError, proover.Question, (), proover.TRUE, signatur=None)
        asked = proover.Question((), proover.TRUE)
        self.assertRaises((TypeError, ValueError), asked._replace, conclusions=proover.FALSE)

    def test_a_record_is_equal_only_to_itself(self):
        asked = proover.Question((), proover.TRUE)
        self.assertEqual(len({asked, asked, asked._replace()}), 2)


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

    def test_a_selection_drops_no_declaration(self):
        more = "tff(t, type, t: $tType). tff(c, type, c: t). tff(a, axiom, p). tff(b, axiom, q)."
        for selection in ("[a]", "[a, c]"):
            texts = {"main": f"include('more', {selection}).", "more": more}
            read_file = lambda f, texts=texts: parse(texts[f], f)  # noqa: E731
            problem = proover.load_problem("main", read_file, exists=texts.__contains__)
            self.assertEqual([each.name for each in problem.declarations], ["t", "c"])
            self.assertEqual([each.name for each in problem.formulas], ["a"])

    def test_a_variable_without_a_sort_is_an_individual(self):
        declared = "tff(t, type, t: $tType). tff(c, type, c: t)."
        for line in ("fof(a, axiom, ![X]: X = c).", "cnf(a, axiom, X = c)."):
            self.assertRaisesRegex(InputError, "ill-typed", problem_of, declared + line)

    def test_a_numeral_is_no_function_and_has_its_own_type(self):
        for line in ("axiom, -1(2) != -2", "type, 1: $real", "type, -1: $int > $int"):
            self.assertRaises(InputError, problem_of, f"tff(a, {line}).")

    def test_without_a_conjecture_its_negation_says_nothing(self):
        self.assertIs(problem_of("fof(a, axiom, p).").negation, proover.TRUE)

    def test_an_untyped_formula_may_precede_the_typed_ones(self):
        problem = problem_of("fof(a, axiom, $false | p = q). tff(b, axiom, $true).")
        said = [show(each.formula) for each in problem.formulas]
        self.assertEqual(said, ["($false | (p = q))", "$true"])
        self.assertIn((proover.EQ, None, 2), problem.symbols)

    def test_an_untyped_one_keeps_its_predicates_for_a_typed_proof(self):
        problem = proover.Problem(parse("fof(a, axiom, p(c)).", "f"), typed=True)
        self.assertIn((PRED, "p", 1), problem.signature)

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
