"""What the kernel knows of numbers and of Booleans as terms."""

import unittest
from fractions import Fraction
from unittest import mock

from support.typed_text import TypedTest

import proover
from proofguard.notation import show
from proover import Arithmetic, Evidence, Flaw, InputError, calculate, meaning, normal, number

HALF = Fraction(1, 2)


class Numbers(unittest.TestCase):
    def test_a_numeral_has_its_exact_value(self):
        for numeral, value in (
            ("0", 0),
            ("+7", 7),
            ("-6/4", Fraction(-3, 2)),
            ("6/3", 2),
            ("1/10", Fraction(1, 10)),
            ("0.1", Fraction(1, 10)),
            ("-1.5E2", -150),
            ("25e-2", Fraction(1, 4)),
            ("1.25e+1", Fraction(25, 2)),
            ("1" + "0" * 4999 + "7", 10**5000 + 7),
        ):
            self.assertTrue(number(numeral) == value, numeral[:20])
            self.assertIs(type(number(numeral)), type(value), numeral[:20])

    def test_a_numeral_without_one_is_refused(self):
        for numeral, cause in (("1/00", "denominator 0"), ("1e10000", "limit")):
            self.assertRaisesRegex(InputError, cause, number, numeral)
        self.assertRaisesRegex(InputError, "limit", number, "1" * 100_001)

    def test_the_symbols_of_one_argument(self):
        points = [Fraction(n, 4) for n in (-8, -7, -6, -1, 0, 1, 6, 7)]
        for name, values in (
            ("$floor", [-2, -2, -2, -1, 0, 0, 1, 1]),
            ("$to_int", [-2, -2, -2, -1, 0, 0, 1, 1]),
            ("$ceiling", [-2, -1, -1, 0, 0, 1, 2, 2]),
            ("$truncate", [-2, -1, -1, 0, 0, 0, 1, 1]),
            ("$round", [-2, -2, None, 0, 0, 0, None, 2]),
            ("$is_int", [True, False, False, False, True, False, False, False]),
            ("$is_rat", [True] * 8),
            ("$uminus", [-each for each in points]),
            ("$abs", [abs(each) for each in points]),
            ("$to_rat", points),
            ("$to_real", points),
        ):
            self.assertEqual([calculate(name, each) for each in points], values, name)

    def test_the_symbols_of_two(self):
        points = [(7, 2), (-7, 2), (7, -2), (-7, -2), (0, -2), (2, 2), (7, 0)]
        for name, values in (
            ("$less", [False, True, False, True, False, False, False]),
            ("$sum", [9, -5, 5, -9, -2, 4, 7]),
            ("$product", [14, -14, -14, 14, 0, 4, 0]),
            ("$quotient", [7 * HALF, -7 * HALF, -7 * HALF, 7 * HALF, 0, 1, None]),
            ("$quotient_e", [3, -4, -3, 4, 0, 1, None]),
            ("$remainder_e", [1, 1, 1, 1, 0, 0, None]),
            ("$quotient_t", [3, -3, -3, 3, 0, 1, None]),
            ("$remainder_t", [1, -1, 1, -1, 0, 0, None]),
            ("$quotient_f", [3, -4, -4, 3, 0, 1, None]),
            ("$remainder_f", [1, 1, -1, -1, 0, 0, None]),
        ):
            self.assertEqual([calculate(name, *each) for each in points], values, name)

    def test_a_result_has_a_limit(self):
        self.assertRaisesRegex(Flaw, "past the limit", calculate, "$sum", 1 << 1_000_000, 1)


def spelt_out(text, term):
    """R is the term, and X and Y are x and y, each as a real."""
    for letter, meant in (("R", term), ("X", "x"), ("Y", "y")):
        text = text.replace(letter, f"$to_real({meant})")
    return text


def same(one, other):
    return f"($lesseq({one},{other}) & $lesseq({other},{one}))"


DOWN = "($lesseq(R,X) & $less(X,$sum(R,1.0)))"
UP = "($lesseq(X,R) & $less(R,$sum(X,1.0)))"


class Meanings(TypedTest):
    def says(self, node, text):
        said = meaning(node, Arithmetic(self.sorts))
        self.sorts.require(said, proover.FORMULA)
        self.assertIs(normal(said), normal(self.formula(text)), f"{show(node)}: {show(said)}")

    def test_of_terms(self):
        times = same("$product(R,Y)", "X")
        for term, text in (
            ("c", "$true"),
            ("f(c)", "$true"),
            ("$sum(x,y)", "$true"),
            ("$uminus(x)", "$true"),
            ("$ite(q,c,d)", "(q => $ite(q,c,d) = c) & (~ q => $ite(q,c,d) = d)"),
            ("any($o)", "(any($o) = $true) <~> (any($o) = $false)"),
            ("$floor(x)", DOWN),
            ("$to_int(x)", DOWN),
            ("$ceiling(x)", UP),
            ("$truncate(x)", f"($less(X,0.0) => {UP}) & (~ $less(X,0.0) => {DOWN})"),
            ("$round(x)", "$lesseq(X,$sum(R,0.5)) & $lesseq(R,$sum(X,0.5))"),
            ("$to_rat(x)", f"$is_rat(x) => {same('R', 'X')}"),
            (
                "$abs(x)",
                f"($less(X,0.0) => {same('R', '$uminus(X)')}) & ($less(X,0.0) | {same('R', 'X')})",
            ),
            ("$quotient(x,y)", f"($less(Y,0.0) => {times}) & ($less(0.0,Y) => {times})"),
        ):
            self.says(self.term(term), spelt_out(text, term))

    def test_of_atoms(self):
        for atom, text in (
            ("q", "$true"),
            ("c = d", "$true"),
            ("$less(x,y)", "$true"),
            ("i = j", f"i = j <=> {same('i', 'j')}"),
            ("$is_int(x)", "$is_int(x) <=> $lesseq(X,$floor(X))"),
            ("$is_rat(u)", "$is_rat(u)"),
            ("$is_rat($floor(x))", "$is_rat($floor(x))"),
            ("$is_rat(x)", "$is_int(x) => $is_rat(x)"),
        ):
            self.says(self.formula(atom), spelt_out(text, atom))

    def test_of_divisions(self):
        for way, sunk in (("e", "$false"), ("t", "$less(X,0.0)"), ("f", "$less(Y,0.0)")):
            quotient = f"$to_real($quotient_{way}(x,y))"
            whole = f"$is_int({quotient}) & {same('X', f'$sum($product({quotient},Y),R)')}"
            cases = [
                f"({sign} => ({whole} & (~ {sunk} => ($lesseq(0.0,R) & $less(R,{size})))"
                f" & ({sunk} => ($lesseq(R,0.0) & $less($uminus({size}),R)))))"
                for sign, size in (("$less(0.0,Y)", "Y"), ("$less(Y,0.0)", "$uminus(Y)"))
            ]
            text = spelt_out(" & ".join(cases), f"$remainder_{way}(x,y)")
            for part in ("quotient", "remainder"):
                self.says(self.term(f"${part}_{way}(x,y)"), text)

    def test_an_untyped_question_has_none(self):
        evidence, term = Evidence(), self.term("$ite($true,k,k)")
        evidence.meanings.append(term)
        question = self.question("$ite($true,k,k) = k")
        self.assertTrue(proover.replay(question, evidence))
        self.assertFalse(proover.replay(question._replace(signature=None), evidence))


def written(polynomial):
    return {"*".join(sorted(map(show, monomial))): c for monomial, c in polynomial.items()}


class Polynomials(TypedTest):
    def expanded(self, text):
        return written(Arithmetic(self.sorts).polynomial(self.term(text)))

    def test_what_is_expanded(self):
        for text, expected in (
            ("0", {}),
            ("-3/2", {"": -3 * HALF}),
            ("$difference(i,i)", {}),
            ("$sum($sum(i,1),$sum(j,$sum(i,2)))", {"i": 2, "j": 1, "": 3}),
            ("$product($sum(i,j),$difference(i,j))", {"i*i": 1, "j*j": -1}),
            ("$quotient(x,-2.0)", {"x": -HALF}),
            ("$to_real(i)", {"i": 1}),
            ("$to_rat($sum(i,j))", {"i": 1, "j": 1}),
            ("$to_rat($sum($floor(x),$to_real(u)))", {"$floor(x)": 1, "u": 1}),
            ("$ceiling($sum($floor(x),$to_real(i)))", {"$floor(x)": 1, "i": 1}),
            ("$floor(-1.5)", {"": -2}),
            ("$remainder_e(-7,2)", {"": 1}),
            ("$abs(0)", {}),
        ):
            self.assertEqual(self.expanded(text), expected, text)

    def test_what_stays_an_unknown(self):
        for text in (
            "$quotient(x,0.0)",
            "$quotient(1,0)",
            "$quotient(x,y)",
            "$quotient(x,$sum(y,1.0))",
            "$quotient_e(i,2)",
            "$remainder_t(2,i)",
            "$remainder_f(1,0)",
            "$round(0.5)",
            "$abs(i)",
            "$floor(u)",
            "$floor($sum(x,$to_real(i)))",
            "$floor($quotient(i,2))",
            "$to_rat(x)",
            "$to_rat($sum(x,$to_real(i)))",
        ):
            self.assertEqual(self.expanded(text), {text: 1})

    def test_a_witness_is_an_unknown(self):
        [witness] = proover.witnesses(self.formula("![I:$int]: n(I)"))
        self.assertEqual(Arithmetic(self.sorts).polynomial(witness), {(witness,): 1})

    def test_an_expansion_has_limits(self):
        for limit in ("_WORDS_IN_ALL", "_WORDS_OF_A_PRODUCT"):
            with mock.patch.object(proover, limit, 5), self.assertRaisesRegex(Flaw, "limit"):
                self.expanded("$product($sum(i,j),$sum(i,j))")

    def test_only_a_bound_on_integers_is_rounded(self):
        for text, difference, is_strict in (
            ("$less(x,y)", {"x": -1, "y": 1}, True),
            ("~ $less(x,y)", {"x": 1, "y": -1}, False),
            ("$less(u,$to_rat(i))", {"u": -1, "i": 1}, True),
            ("$less(1,3)", {"": 2}, True),
            ("$less(i,i)", {}, True),
            ("$less(i,j)", {"i": -1, "j": 1, "": -1}, False),
            ("$lesseq(i,j)", {"i": -1, "j": 1}, False),
            ("$less(3,$product(2,i))", {"i": 1, "": -2}, False),
            ("$less(4,$product(2,i))", {"i": 1, "": -3}, False),
            ("$lesseq(3,$product(2,i))", {"i": 1, "": -2}, False),
            ("$lesseq(4,$product(2,i))", {"i": 1, "": -2}, False),
            ("$less($product(2,i),3)", {"i": -1, "": 1}, False),
            ("$lesseq($product(2,i),3)", {"i": -1, "": 1}, False),
            ("$less(0.5,$floor(x))", {"$floor(x)": 1, "": -1}, False),
            ("$less($quotient(i,2),$quotient(j,3))", {"i": -3, "j": 2, "": -1}, False),
            ("$less($product(4,i),$sum($product(6,j),1))", {"i": -2, "j": 3}, False),
        ):
            found, strict = Arithmetic(self.sorts).bound(self.formula(text))
            self.assertEqual((written(found), strict), (difference, is_strict), text)

    def test_a_bound_is_a_well_typed_inequality(self):
        mixed = proover.make(proover.PRED, "$less", (self.term("i"), self.term("x")))
        for literal, cause in ((self.formula("i = j"), "no inequality"), (mixed, "ill-typed")):
            self.assertRaisesRegex(Flaw, cause, Arithmetic(self.sorts).bound, literal)


class Sums(TypedTest):
    def clause(self, *summands):
        sums = [(times, [self.formula(each) for each in texts]) for times, *texts in summands]
        return Arithmetic(self.sorts).clause(sums)

    def test_a_contradiction_denies_its_inequalities(self):
        for summands in (
            [(1, "$less(x,x)")],
            [(HALF, "$lesseq(1.0,0.0)")],
            [(1, "$less(x,y)"), (1, "$lesseq(y,x)")],
            [(1, "$less(0,i)"), (1, "$less(i,1)")],
            [(1, "$less(0.0,x)", "$less(0.0,y)"), (1, "$lesseq($product(x,y),0.0)")],
        ):
            denials = [proover.negate(self.formula(t)) for each in summands for t in each[1:]]
            self.assertEqual(self.clause(*summands), denials)

    def test_what_is_none(self):
        for summands in (
            [],
            [(1,)],
            [(1, "$less(x,y)")],
            [(1, "$less(0.0,1.0)")],
            [(1, "$less($sum(x,1.0),y)")],
            [(1, "$lesseq(x,y)"), (1, "$lesseq(y,x)")],
            [(1, "$less(0.0,x)"), (1, "$less(x,1.0)")],
            [(1, "$less(0.0,x)", "$lesseq(0.0,y)"), (1, "$lesseq($product(x,y),0.0)")],
            [(1, "$lesseq(0.0,x)", "$less(0.0,y)"), (1, "$lesseq($product(x,y),0.0)")],
        ):
            self.assertRaisesRegex(Flaw, "no contradiction", self.clause, *summands)

    def test_a_multiplier_is_exact_and_positive(self):
        for multiplier in (0, -1, 0.5):
            with self.assertRaisesRegex(Flaw, "no positive rational"):
                self.clause((multiplier, "$less(0.0,1.0)"))
