"""How TPTP text is read, and what its symbols mean."""

from support import FolderTest, run_checker
from support.proofs import BAD, ProofTest, beside, given, leaf, negation, step


def inference(premise, conclusion):
    return beside(step("s", conclusion, "a"), a=premise)


def imported(in_problem, in_proof):
    problem, proof = beside("")
    return problem + f"fof(a, axiom, {in_problem}).", proof + leaf("a", "axiom", in_proof)


class Words(ProofTest):
    def test_quotes_around_a_lower_word_mean_nothing(self):
        self.good(imported("'p'('a')", "p(a)"))
        self.good(imported("p(`X)", "p('X')"))

    def test_other_quoted_words_are_ordinary(self):
        self.bad(inference("'$false'", "$false"), "s", "does not follow")
        self.bad(inference("p('X')", "![X]: p(X)"), "s", "does not follow")
        self.bad(inference("p('1')", "p(1)"), "s", "does not follow")
        self.bad(inference("p('\"a\"')", 'p("a")'), "s", "does not follow")

    def test_a_symbol_is_its_name_arity_and_kind(self):
        self.bad(inference("p(a)", "p(a,a)"), "s", "does not follow")
        self.bad(inference("p & q", "p = q"), "s", "does not follow")
        self.good(inference("![X]: p(X)", "p(p(p))"))

    def test_an_integer_name_is_not_its_quoted_namesake(self):
        problem, proof = beside(leaf("1", "axiom", "ok", "always") + step("s", "ok", "'1'"))
        self.bad((problem, proof), "s", "cites the parent '1', which does not exist")

    def test_comment_marks_and_full_stops_in_quotes_are_text(self):
        self.bad(inference("p('/*') | q('*/ %.')", "p('/*')"), "s", "does not follow")

    def test_comments_stand_anywhere(self):
        self.good(imported("p /* . */ & % ).\n q", "p & q"))
        problem, proof = beside("# a line of E 2.6\n/* fof(s, plain, q). */\n")
        self.good((problem, proof))


class Formulas(ProofTest):
    def test_chains_may_be_bracketed_any_way(self):
        self.good(imported("(p & q) & r", "p & (q & r)"))
        self.good(imported("p | q | r", "p | (q | r)"))

    def test_a_list_of_variables_is_nested_quantifiers(self):
        self.good(imported("![X,Y]: p(X,Y)", "![Y]: ![X]: p(Y,X)"))

    def test_a_disequation_is_a_negated_equation(self):
        self.good(imported("a != b", "~ a = b"))

    def test_a_quantifier_takes_one_unit_formula(self):
        self.good(imported("![X]: p(X) | q", "(![X]: p(X)) | q"))

    def test_the_inner_of_two_namesakes_binds(self):
        self.good(imported("![X]: (?[X]: p(X) & q(X))", "![X]: (?[Y]: p(Y) & q(X))"))

    def test_each_connective(self):
        meanings = {
            "p => q": "~ p | q",
            "p <= q": "p | ~ q",
            "p <=> q": "(p & q) | (~ p & ~ q)",
            "p <~> q": "(p | q) & (~ p | ~ q)",
            "p ~| q": "~ p & ~ q",
            "p ~& q": "~ p | ~ q",
            "[p, $true] --> [q, $false]": "~ p | q",
        }
        for written, meaning in meanings.items():
            self.good(inference(written, meaning))
            self.good(inference(meaning, written))
            self.bad(inference(written, f"~ ({meaning})"), "s", "does not follow")

    def test_free_variables_are_closed_before_the_negation(self):
        problem, leaves = given("p(X)", a="p(a)")
        proof = leaves + negation("~ p(X)") + step("bottom", "$false", "n", "a")
        self.bad((problem, proof), "n", "not equivalent", profile="sound")
        self.good(inference("p(X) | q(Y)", "p(a) | q(b)"), profile="sound")

    def test_syntax_errors_say_where_and_what(self):
        errors = {
            "p & q | r": "proof.s:1:21: syntax error: expected brackets",
            "p => q => r": "expected brackets",
            "p(a,)": "proof.s:1:19: syntax error: expected a term, found ')'",
            "X": "expected '=' or '!=' after a term",
            "![a]: p": "expected a variable",
            "![X: $i]: p(X)": "FOF variables have no type",
            "p(1(a))": "no arguments after a number",
            "p(X(a))": "expected ',' or ')'",
            "p('a\\b')": "a closed quotation",
            "p('')": "a closed quotation",
        }
        for formula, message in errors.items():
            self.unreadable(("fof(a, axiom, p).", f"fof(s, plain, {formula})."), message)

    def test_both_files_are_read_to_the_end(self):
        problem, proof = beside("")
        self.unreadable((problem, proof + "fof(s, plain, p"), "proof.s:4", "ends here")
        self.unreadable((problem + "fof(a, axiom, &).", proof), "problem.p:3")
        self.unreadable((problem, proof + "/* fof(s, plain, p)."), "proof.s:4")

    def test_other_languages_are_unknown(self):
        problem, proof = beside("")
        self.unreadable((problem, proof + "tpi(s, plain, p)."), "TPI is not supported")

    def test_no_steps(self):
        self.unreadable(("fof(a, axiom, p).", "% nothing"), "has no steps")


class FixedMeanings(ProofTest):
    def test_distinct_objects_of_the_problem_are_unequal(self):
        self.good(beside(step("s", '"a" != "b"'), a='p("a", "b")'))
        self.good(beside(step("s", "?[X,Y]: X != Y"), a='p("a", "b")'))
        self.bad(beside(step("s", '"a" != b'), a='p("a", "b")'), "s", "does not follow")

    def test_a_goal_is_not_refuted_for_want_of_objects_it_was_not_told(self):
        objects = ", ".join(f'"{number}"' for number in range(40))
        self.good(beside(step("s", '"7" != "39"'), a=f"p({objects})"))
        self.good(beside(step("s", "?[X,Y]: X != Y"), a=f"p({objects})"))

    def test_distinct_objects_that_the_problem_lacks(self):
        self.undecided(beside(step("s", '"a" != "b"')), "s", 'the meaning of "a"')

    def test_arithmetic_is_undecided(self):
        self.undecided(beside(step("s", "1 != 2")), "s", "needs arithmetic")
        self.undecided(beside(step("s", "$less(a, b)")), "s", "$less")
        self.undecided(inference("p(1/2)", "p(2/4)"), "s", "needs arithmetic")

    def test_numbers_that_need_no_arithmetic(self):
        self.good(inference("![X]: p(X)", "p(1) & p(-2.5e3)"))
        self.bad(inference("p(1)", "p(2)"), "s", "does not follow")


class Includes(FolderTest):
    def verdict(self, includes, cited="second"):
        problem, proof = beside(leaf(cited, "axiom", "q"))
        self.write("Axioms/two.ax", "fof(first, axiom, p | q).\nfof(second, axiom, q).\n")
        return run_checker(self.write("p.p", includes + problem), self.write("p.s", proof))

    def test_a_selection_keeps_only_its_formulas(self):
        for selection in ("", ", [second]", ", *"):
            self.assertEqual(self.verdict(f"include('Axioms/two.ax'{selection}).").returncode, 0)
        run = self.verdict("include('Axioms/two.ax', [first]).")
        self.assertEqual(run.returncode, BAD)
        self.assertIn("step second (p.s:3) is not given by the problem", run.stdout)

    def test_a_selection_must_name_formulas(self):
        self.assertIn(
            "not a list of formulas", self.verdict("include('Axioms/two.ax', [x]).").stdout
        )

    def test_a_missing_include(self):
        self.assertIn("cannot find the include no.ax", self.verdict("include('no.ax').").stdout)

    def test_a_proof_includes_nothing(self):
        problem, proof = beside("include('p.p').\n")
        run = run_checker(self.write("p.p", problem), self.write("p.s", proof))
        self.assertIn("Unknown : ", run.stdout)
        self.assertIn("only a problem may include", run.stdout)
