"""What the provers of THF print, in steps of our own."""

from higher.texts import HigherTest, beside, declarations, inference, introduced, step
from proofguard.dialects import satallax, vampire_higher

FOLLOWS = {"notes": ""}


class E(HigherTest):
    def test_its_names_for_connectives(self):
        self.good(inference("m = $not", "m = (^[X: $o]: ~ X)"))

    def test_a_nested_witness_that_says_thm(self):
        inner = "inference(neg_ext, [status(thm)], [a1])"
        steps = step("s1", "(f @ esk1_0) != a", inner, "a2", rule="rw")
        self.good(beside(steps, "f != g", "![X: $i]: ((g @ X) = a)", new="esk1_0: $i"))

    def test_the_equation_that_loses_its_right_side(self):
        parent = "r = (^[X: $i, Y: $i]: (s | (Y = X)))"
        outcome = self.good(inference("r = (^[Z0: $i, Z1: $i]: (s | (Z1)))", parent))
        self.assertIn("right side", " ".join(outcome.notes))

    def test_its_choice_axiom(self):
        axiom = "![P: $i > $o, X: $i]: ((P @ (esk2_0 @ P)) | ~ (P @ X))"
        steps = step("s1", axiom, rule="introduce_choice_axiom")
        self.good(beside(steps, new="esk2_0: ($i > $o) > $i"))


class Vampire(HigherTest):
    def printed(self, steps, *axioms, types=""):
        problem, proof = beside(steps, *axioms)
        own = [
            f"thf(func_def_{n}, type, {each}).\n"
            for n, each in enumerate(f"db0: !>[A: $tType]: A;{types}".split(";"))
            if each
        ]
        return problem, "".join(own) + proof

    def test_rule_names_that_are_phrases(self):
        steps = step(
            "s1", "(p @ a) = $true", "a1", rule="and_proxy_clausification_(simplifying)", **FOLLOWS
        )
        self.good(self.printed(steps, "(p @ a) & s"))

    def test_a_type_argument_without_brackets(self):
        steps = step("s1", "(k @ id @ $i) = a", "a1") + step("s2", "id @ $i = f", "a2")
        self.good(self.printed(steps, "(k @ (id @ $i)) = a", "f = (id @ $i)"))

    def test_a_connective_without_brackets(self):
        self.good(self.printed(step("s1", "~ = m", "a1"), "m = (^[X: $o]: ~ X)"))

    def test_a_type_variable_without_a_binder(self):
        steps = step("s1", "(![X1: X0, X2: X0]: (X1 = X2)) | s", "a1")
        self.good(self.printed(steps, "![A: $tType, X: A, Y: A]: (X = Y)"))

    def test_a_type_constructor_as_in_tff(self):
        self.good(self.printed("", types="pair: ($tType * $tType) > $tType"))

    def test_tff_for_a_problem_that_applies_nothing(self):
        steps = "tff(func_def_1, type, r: ($i > ($i > $o))).\n"
        lambda_ = "vLAM($i, $i, vAPP($i, $i, f, vAPP($i, $i, f, db0($i))))"
        steps += step("s1", f"g = {lambda_}", "a1").replace("thf", "tff")
        self.good(self.printed(steps, "g = (^[X: $i]: (f @ (f @ X)))"))

    def test_the_type_arguments_of_its_encoding_are_checked(self):
        for right, wrong in (
            ("vAPP($i, $o, p, a)", "vAPP($o, $o, p, a)"),
            ("vAPP($i, $o, p, a)", "vAPP($i, $i, p, a)"),
            ("vLAM($i, $i, a) = (^[X: $i]: a)", "vLAM($i, $o, a) = (^[X: $i]: a)"),
            ("vLAM($i, $i, db0($i)) = (^[X: $i]: X)", "vLAM($i, $i, db0($o)) = (^[X: $i]: X)"),
        ):
            self.good(self.printed(step("s1", right, "a1"), "p @ a"))
            self.not_good(self.printed(step("s1", wrong, "a1"), "p @ a"))

    def test_a_quantifier_inside_its_lambda(self):
        encoded = "h @ vLAM($i, $o, ![X: $i]: (r @ X @ db0($i)))"
        self.good(self.printed(step("s1", encoded, "a1"), "h @ (^[Y: $i]: ![X: $i]: (r @ X @ Y))"))

    def test_a_definition_in_its_encoding(self):
        steps = introduced("s1", "![X: $i]: (vAPP($i, $o, sP0, X) <=> vAPP($i, $o, p, X))")
        self.good(self.printed(steps, types="sP0: $i > $o"))
        self.not_good(self.printed(steps.replace("$o, sP0", "$i, sP0"), types="sP0: $i > $o"))

    def test_a_proof_may_define_one_of_its_words(self):
        steps = introduced("d", "vAND = (^[X: $i]: (p @ X))")
        self.good(beside(steps, new="vAND: $i > $o"))
        steps, new = introduced("d", "vOR = (&)"), "vOR: $o > $o > $o"
        self.good(beside(steps + step("s1", "~ (vOR @ s @ (~ s))", "d"), new=new))
        self.not_good(beside(steps + step("s1", "vOR @ s @ (~ s)", "d"), new=new))

    def test_a_word_that_is_declared_otherwise_is_no_connective(self):
        self.not_good(inference("vNOT @ (~ s)", "s", new="vNOT: $i > $i"))

    def test_a_repair_leaves_quoted_words_alone(self):
        text = "thf(func_def_0, type, a: $i). /* it's */ thf(s, plain, 'x & @ y' @ 'x\\' (& @ y')."
        text += "\nthf(t, plain, /* it's */ p @ '(& @ y' @ 'k tab_inh (x) y.').\n"
        for dialect in (satallax, vampire_higher):
            self.assertEqual(dialect.repair(text, "f", []), text)

    def test_its_choice_operator(self):
        axiom = "![A: $tType, X: A, P: A > $o]: (((P @ X) = $false) | (P @ (vEPSILON @ A @ P)))"
        types = "vEPSILON: !>[A: $tType]: ((A > $o) > A)"
        self.good(self.printed(introduced("s1", axiom, "theory"), types=types))

    def test_but_not_if_the_problem_has_that_name(self):
        steps = introduced("s1", "![P: $i > $o]: ((P @ a) => (P @ (vEPSILON @ P)))", "theory")
        self.not_good(beside(steps, types="a: $i; ok: $o; vEPSILON: ($i > $o) > $i"))


class Leo(HigherTest):
    def test_a_constraint_and_its_unifier(self):
        steps = step(
            "3", "![X: $i]: ((q @ X) | ((p @ a) != (p @ X)))", "a1", "a2", rule="paramod_ordered"
        )
        steps += step("4", "q @ a", "3:[bind(X, $thf(a))]", rule="pattern_uni")
        self.good(beside(steps, "p @ a", "![X: $i]: ((p @ X) => (q @ X))"))

    def test_a_clausification_that_says_thm(self):
        parent = "(![X: $i]: (p @ X)) = $false"
        self.good(inference("(p @ sK1) = $false", parent, new="sK1: $i", rule="standard_extcnf"))

    def test_a_split_conjecture(self):
        problem = (
            declarations("s: $o; t: $o")
            + "thf(a1, axiom, s). thf(a2, axiom, t). thf(c, conjecture, s & t)."
        )
        split = {"rule": "split_conjecture", "notes": "split_conjecture(split, [])"}
        proof = problem + step(
            "n", "(s & t) = $false", "c", rule="negate_conjecture", notes="status(cth)"
        )
        proof += step("1", "s = $false", "n", **split) + step("2", "t = $false", "n", **split)
        proof += step("3", "$false = $true", "1", "a1") + step("4", "$false = $true", "2", "a2")
        joined = step("5", "$false", "3", "4", rule="solved_all_splits", notes="")
        self.good((problem, proof + joined))
        self.not_good(
            (
                problem.replace("s & t", "s & t & ~ t"),
                proof.replace("s & t", "s & t & ~ t") + joined,
            )
        )


class Zipperposition(HigherTest):
    PROBLEM = """fof(given, axiom, ![X]: (p(X) => (q(X) & ?[Y]: r(X,Y)))). fof(start, axiom, p(a)).
        fof(goal, conjecture, ?[Y]: r(a,Y))."""
    PROOF = """thf(sk_type, type, sk_: $i > $i).
        thf(zf_stmt_0, type, zip_tseitin_0: $i > $o).
        thf(zf_stmt_1, axiom, ![X: $i]: ((zip_tseitin_0 @ X) => ((q @ X) & ?[Y: $i]: (r @ X @ Y)))).
        thf(zf_stmt_2, axiom, ![X: $i]: ((p @ X) => (zip_tseitin_0 @ X))).
        thf(start, axiom, p @ a).
        thf(goal, conjecture, ?[Y: $i]: (r @ a @ Y)).
        thf(zf_stmt_3, negated_conjecture, ~ ?[Y: $i]: (r @ a @ Y),
            inference('cnf.neg', [status(esa)], [goal])).
        thf('0', plain, ![X: $i]: ((r @ X @ (sk_ @ X)) | ~ (zip_tseitin_0 @ X)),
            inference(cnf, [status(esa)], [zf_stmt_1])).
        thf('1', plain, (p @ a) <= (p @ a), inference(split, [status(esa)], [start])).
        thf('2', plain, (zip_tseitin_0 @ a) <= (p @ a),
            inference('sup-', [status(thm)], ['1', zf_stmt_2])).
        thf('3', plain, a = a, trivial([status(thm)])).
        thf('4', plain, $false, inference(demod, [status(thm)], ['0', '2', start, zf_stmt_3]))."""

    def test_the_statements_that_it_adds(self):
        self.good((self.PROBLEM, self.PROOF))

    def test_they_must_follow_from_the_problem(self):
        self.not_good((self.PROBLEM.replace("p(X) =>", "p(b) =>"), self.PROOF))


class Satallax(HigherTest):
    def tableau(self, constant):
        problem = declarations("p: $i > $o; q: $i > $o; a: $i")
        problem += "thf(a1, axiom, ~ ![X: $i]: (p @ X)). thf(a2, axiom, ![X: $i]: (p @ X))."
        notes = f"status(thm), tab_negall(discharge, [h0]), tab_negall(eigenvar, {constant})"
        proof = "tab_inh (i) __0.\n" + problem[problem.index("thf(a1") :]
        proof += f"thf(h0, assumption, ~ (p @ {constant}), introduced(assumption, [])).\n"
        proof += step("2", "$false", "a2", "h0", rule="tab_conflict")
        return problem, proof + step("1", "$false", "a1", "2", "h0", rule="tab_negall", notes=notes)

    def test_an_eigenvariable(self):
        self.good(self.tableau("eigen__0"))

    def test_no_other_rule_has_one(self):
        steps = step(
            "s1", "p @ c", "a1", rule="resolution", notes="status(thm), resolution(eigenvar, c)"
        )
        steps += step("s2", "ok", "always", rule="tab_ex")
        self.not_good(beside(steps, "?[X: $i]: (p @ X)", new="c: $i"))

    def test_both_lists_of_parents_count(self):
        steps = "thf(s1, plain, s, inference(tab_mat, [status(thm)], [{}], [a1])).\n"
        self.good(beside(steps.format("a1"), "s"))
        self.not_good(beside(steps.format("missing"), "s"))

    def test_it_must_be_new(self):
        case = [
            text.replace("a2, axiom, ![X: $i]: (p @ X)", "a2, axiom, p @ a")
            for text in self.tableau("a")
        ]
        self.not_good(case)
