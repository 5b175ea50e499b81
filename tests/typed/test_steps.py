"""Typed steps that are right, and near ones that are not."""

from itertools import combinations

from support.proofs import ProofTest

from typed import examples
from typed.examples import beside, given, introduced, negation, step, types, unannotated

SYMBOLS = """a: $tType; b: $tType; box: $tType > $tType; c: a; d: a; e: b; f: a > b; p: a > $o;
    q: b > $o; r: $o; s: $o > $o; h: $o > a; nice: !>[A:$tType]: (A > $o)"""


def deduction(conclusion, *premises):
    axioms = {f"a{number}": premise for number, premise in enumerate(premises)}
    return beside(SYMBOLS, step("x", conclusion, *axioms), **axioms)


class TypedTest(ProofTest):
    profiles = ("sound",)


class ConsequenceTest(TypedTest):
    def test_the_examples(self):
        for case in examples.ALL.values():
            self.good(case)

    def test_what_follows(self):
        for conclusion, *premises in (
            ("?[X:b]: q(X)", "![X:b]: q(X)"),
            ("r", "![X:box(a)]: (nice(box(a),X) | r)", "![A:$tType,X:A]: ~ nice(A,X)"),
            ("f(c) = e", "![X:a,Y:a]: X = Y", "![X:b,Y:b]: X = Y"),
            ("$false", "![A:$tType,X:A,Y:A]: X = Y", "c != d"),
            ("![X:$o,Y:$o,Z:$o]: (X = Y | Y = Z | X = Z)",),
            ("![X:$o]: s(X)", "s($true)", "s($false)"),
            ("s(p(c) & r)", "![X:$o]: s(X)"),
            ("h(s(s(s(r)))) = h(s(r))",),
            ("![X:a]: ((~ p(X) | s($true)) & (p(X) | s($false)))", "![X:a]: s(p(X))"),
            ("s(?[X:a]: p(X))", "p(c)", "s($true)"),
            ("![X:a]: s(![Y:a]: (p(Y) | p(X)))", "![X:a]: p(X)", "s($true)"),
            ("![X:a]: p($ite(p(X),X,c))", "p(c)"),
            ("r", "![X:b]: ($ite(r,X,X) != $ite(r = r,X,f(c)))"),
            ("?[X:$o]: X = p(c)", "$ite(p(d) = $true,c,c) = c"),
            ("$let(c: a, c := h(p(c)), p(c))", "![X:$o]: p(h(X))"),
        ):
            with self.subTest(conclusion):
                self.good(deduction(conclusion, *premises))

    def test_what_does_not(self):
        for conclusion, *premises in (
            ("f(c) = e", "![X:a,Y:a]: X = Y"),
            ("![X:b,Y:b]: X = Y", "![X,Y]: X = Y"),
            ("![A:$tType,X:A]: nice(A,X)", "![X:a]: nice(a,X)"),
            ("![X:box(b)]: nice(box(b),X)", "![X:box(a)]: nice(box(a),X)"),
            ("![X:$o,Y:$o]: X = Y",),
            ("s(r)", "s($true)"),
            ("s(![X:a]: p(X))", "p(c)", "s($true)"),
            ("p(d)", "p($ite(r,c,d))"),
        ):
            with self.subTest(conclusion):
                self.bad(deduction(conclusion, *premises), "x", "countermodel")

    def test_a_countermodel_may_need_a_large_sort(self):
        terms = ["g(" * depth + "c" + ")" * depth for depth in range(11)]
        apart = " & ".join(f"{one} != {other}" for one, other in combinations(terms, 2))
        case = beside(SYMBOLS + "; g: a > a", step("x", "q(e)", "apart"), apart=apart)
        self.bad(case, "x", "countermodel")

    def test_a_model_of_some_types_refutes_nothing(self):
        self.undecided(deduction("p(c)", "![A:$tType,X:A]: nice(A,X)"), "x", "could not be decided")

    def test_distinct_objects_of_a_sort_stay_apart_in_a_countermodel(self):
        declared = 'a: $tType; "x": a; "y": a; r: $o'
        problem, proof = beside("z: $o", step("x", "r", "one"), one="![X:a,Y:a]: (X = Y | r)")
        stated = "".join(f"tff(t, type, {each}).\n" for each in declared.split(";"))
        self.good((stated + problem, proof))
        wrong = proof.replace("plain, r,", "plain, ~ r,")
        self.bad((stated + problem, wrong), "x", "countermodel of size 2")

    def test_vampire_leaves_out_the_brackets_in_a_boolean_equation(self):
        problem, proof = beside(SYMBOLS, "", a1="r = (p(c) => p(d))")
        proof = proof.replace("r = (p(c) => p(d))", "(r = p(c) => p(d))")
        proof += step("x", "(r = p(c) => p(d))", "a1", rule="rectify", notes="")
        proof += step("y", "r <=> (p(c) => p(d))", "x", rule="fool_elimination", notes="")
        self.good((problem, proof))
        self.bad((problem, proof.replace("fool_elimination", "resolution")), "y", "does not follow")


class OmittedDeclarationTest(TypedTest):
    def test_every_example_is_good_without_its_declarations(self):
        for problem, proof in examples.ALL.values():
            kept = [line for line in proof.splitlines(True) if ", type, " not in line]
            self.good((problem, "".join(kept)))

    def test_a_skolem_symbol_gets_the_type_of_its_uses_or_of_its_binder(self):
        for parent, result in (
            ("![X:a]: ?[Y:b]: f(X) = Y", "![X:a]: f(X) = sk(X)"),
            ("?[X:b,Y:b]: X != Y", "sk1 != sk2"),
            ("?[X:a,Y:b,Z:b]: (p(X) & Y != Z)", "p(sk1) & sk2 != sk3"),
            ("?[X:$o]: (X & s(X))", "flag & s(flag)"),
            ("![A:$tType,X:A]: ?[Y:A]: X = Y", "![A:$tType,X:A]: X = sk(A,X)"),
        ):
            with self.subTest(result):
                self.good(beside(SYMBOLS, unannotated("x", result, "a1"), a1=parent))

    def test_a_defined_symbol_too(self):
        steps = introduced("d1", "![X:a]: (named(X) <=> q(f(X)))") + introduced("d2", "k = f(c)")
        self.good(beside(SYMBOLS, steps + step("x", "named(c) => q(k)", "d1", "d2")))

    def test_uses_that_disagree_are_a_flaw(self):
        steps = unannotated("x", "p(sk)", "a1") + step("y", "q(sk) | ~ q(sk)", "x")
        self.bad(beside(SYMBOLS, steps, a1="?[X:a]: p(X)"), "y", "sk has the type a, where b")

    def test_a_wrong_guess_is_no_flaw(self):
        steps = negation("?[X:a,Y:a,Z:b,W:b]: (X != Y & Z != W)")
        steps += unannotated("x", "sk1 != sk2", "n") + step("y", "$false", "x", "a1")
        conjecture = "![X:a,Y:a,Z:b,W:b]: (X = Y | Z = W)"
        case = given(SYMBOLS, steps, conjecture, a1="![X:b,Y:b]: X = Y")
        self.undecided(case, "y", "is not established")


class BadInputTest(TypedTest):
    def test_the_term_and_both_types_are_named(self):
        for formula, message in (
            ("p(e)", "e has the type b, where a is expected"),
            ("![X:b]: p(X)", "X has the type b, where a is expected"),
            ("nice(box(a),c)", "c has the type a, where box(a) is expected"),
            ("p($ite(c,c,c))", "c has the type a, where $o is expected"),
            ("a = b", "a has the type $tType"),
        ):
            with self.subTest(formula):
                self.bad(deduction(formula), "x", message)
                self.unreadable(deduction("r", formula), "problem.p:", message)

    def test_a_step_is_not_blamed_for_a_type_that_is_only_assumed(self):
        for language, formula, doubt in (
            ("tff", "$equal(c,c)", "the type of $equal is not known"),
            ("fof", "![X,Y]: $sum(X,Y) = $sum(Y,X)", "the sorts of its variables are guesses"),
        ):
            line = step("x", formula).replace("tff", language, 1)
            self.undecided(beside(SYMBOLS, line), "x", doubt)
        self.bad(deduction("![X,Y]: $sum(X,Y) = $sum(Y,X)"), "x", "ill-typed")

    def test_a_second_type_is_shown_beside_the_first(self):
        case = beside(SYMBOLS, types("f: (a * a) > b"))
        self.bad(case, "f_type", "(a * a) > b, and not a > b (problem.p:7)")

    def test_what_is_not_supported_is_named(self):
        self.unreadable(deduction("p([c,d])"), "tuples")
        self.unreadable(deduction("{$box} @ (r)"), "non-classical")

    def test_towers_meet_the_limits(self):
        tower = "p(c)"
        for _ in range(40):
            tower = f"$let(c: a, c := $ite(p(c),c,h(p(c))), {tower})"
        self.unreadable(deduction(tower), "expands to more than the limit")
        deep = "box(" * 20_001 + "a" + ")" * 20_001
        self.unreadable(deduction(f"![X:{deep}]: r"), "nested deeper than the limit")

    def test_the_children_of_an_ill_typed_step_are_not_blamed(self):
        steps = step("x", "p(c) & p(e)", "always") + step("y", "p(c)", "x")
        outcome = self.bad(beside(SYMBOLS, steps), "x", "ill-typed", all_flaws=True)
        self.assertEqual(self.finding(outcome, "y")["outcome"], "undecided")
        self.assertIn("its parent x is ill-typed", self.finding(outcome, "y")["message"])
