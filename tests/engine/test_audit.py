"""Attacks on the engine, and the conditions that mutate_engine.py found no other test for."""

import unittest
from itertools import permutations
from unittest import mock

from checking.test_dialects import unlabelled
from support import FolderTest
from support.engine import checked, evidence, formula, goal, read_file, with_leaves
from support.proofs import (
    STRICT_ONLY,
    ProofTest,
    beside,
    given,
    introduced,
    leaf,
    negation,
    skolemization,
    step,
)

import proover
from proofguard.notation import show
from proover import (
    FUN,
    PRED,
    InputError,
    Model,
    make,
    normal,
    refutes,
    replay,
)

SKOLEM = "status(esa), new_symbols(skolem, [sk]), skolemize(Y, sk)"
NEW = make(FUN, "e")


class Reading(ProofTest):
    def test_a_digit_after_a_full_stop_hides_nothing(self):
        problem, leaves = given("p", a="p")
        proof = leaves + negation("~ p") + step("s", "$false", "n", "a")
        second_conjecture = problem.rstrip() + "1 fof(d, conjecture, q).\n"
        self.unreadable((second_conjecture, proof), "problem.p:2:", "syntax error")
        flawed_step = proof.rstrip() + "0 " + step("t", "q", "a")
        self.unreadable((problem, flawed_step), "proof.s:4:", "syntax error")

    def test_a_misspelt_conjecture_is_no_axiom(self):
        _, leaves = given("p", a="~ p")
        problem = "fof(a, axiom, ~ p).\nfof(c, conjecure, p).\n"
        self.unreadable((problem, leaves + step("s", "$false", "a", "c")), "problem.p:2", "role")

    def test_a_variable_is_free_again_after_its_scope(self):
        self.assertIs(formula("![X]: p(X) & q(X)"), formula("![Y]: (![X]: p(X) & q(Y))"))

    def test_each_kind_of_comment_inside_a_statement(self):
        for text in ("p % & q\n", "p /* & q */"):
            self.assertIs(formula(text), formula("p"))

    def test_a_sequent_keeps_all_its_parts(self):
        self.assertIs(formula("[p] --> [p, q]"), formula("p => (p | q)"))

    def test_words_that_keep_their_spelling(self):
        for word in ("'a b'", "'aé'", "'a$b'", '""', "aB"):
            self.assertEqual(formula(f"p({word})").args[0].name, word)
        self.assertEqual(formula("$false(a)").kind, PRED)

    def test_what_the_grammar_refuses(self):
        for text, expected in (
            ("foo(s, plain, p).", "fof, cnf or include"),
            ("fof(X1, plain, p).", "a name"),
            ("fof(s, plain, p, $fof x).", "',' or ')'"),
            ("fof(s, 'conjecture', p).", "a role"),
            ("fof(s, plain, p('ab\n)).", "a closed quotation"),
            ("fof(s, plain, p(`a)).", "a term"),
            ("fof(s, plain, p(-)).", "a term"),
            ("fof(s, plain, p(-->)).", "a term"),
            ("fof(s, plain, p(_X1)).", "a term"),
            ("fof(s, plain, 1).", "'=' or '!='"),
            ("fof(s, plain, p & q <=> r).", "brackets"),
            ("fof(s, plain, p, *).", "an annotation"),
            ("fof(s, plain, p, f(a b c)).", "',' or ')'"),
            ("fof(s, plain, p, $fof(p", "')'"),
        ):
            with self.assertRaises(InputError, msg=text) as caught:
                proover.parse(text, "f")
            self.assertIn(f"expected {expected}", str(caught.exception))

    def test_every_way_of_nesting_has_the_limit(self):
        variables = ",".join(f"X{number}" for number in range(9))
        for text in (
            "~ " * 9 + "p",
            "[" * 9 + "]",
            f"![{variables}]: p",
            f"p({variables})",
            "p(" * 9,
            "p, " + "f(" * 9,
        ):
            limit = mock.patch.object(proover, "MAX_DEPTH", 5)
            with limit, self.assertRaisesRegex(InputError, "nested deeper", msg=text):
                formula(text)


class Includes(FolderTest):
    def names(self, directive):
        self.write("Axioms/two.ax", "fof(one, axiom, p). fof(two, axiom, q).")
        problem = proover.load_problem(str(self.write("Problems/p.p", directive)), read_file)
        return [each.name for each in problem.formulas]

    def test_what_is_selected(self):
        for selection, names in (
            ("", ["one", "two"]),
            (", *", ["one", "two"]),
            (", [two]", ["two"]),
        ):
            self.assertEqual(self.names(f"include('Axioms/two.ax'{selection})."), names)
        self.write("Problems/plain", "fof(three, axiom, r).")
        self.assertEqual(self.names("include(plain)."), ["three"])

    def test_what_is_refused(self):
        for directive, cause in (
            ("include('Axioms/two.ax', [three]).", "not a list of formulas"),
            ("include('Axioms/two.ax', f(two)).", "not a list of formulas"),
            ("include('Axioms/two.ax', [two], space).", "expected"),
            ("include('none.ax').", "cannot find"),
            ("include('p.p').", "includes itself"),
        ):
            with self.assertRaisesRegex(InputError, cause):
                self.names(directive)

    def test_a_proof_includes_nothing(self):
        with self.assertRaisesRegex(InputError, "only a problem may include"):
            checked(beside("include('p.p')."))


class Formulas(unittest.TestCase):
    def test_what_has_one_normal_form(self):
        for one, other in (
            ("a = b", "b = a"),
            ("a = a", "$true"),
            ("p & ~ p", "$false"),
            ("p & ![X]: (q & r)", "(r & p) & q"),
            ("p <=> (q & q)", "q <=> p"),
            ("p <=> (~ q & ~ q)", "p <~> q"),
            ("p <=> $true", "p"),
            ("p <=> ![X]: (q <~> r)", "r <~> (p <=> q)"),
        ):
            self.assertIs(normal(formula(one)), normal(formula(other)), one)

    def test_only_and_and_or_may_be_bracketed_any_way(self):
        for one, other in (("(p => q) => r", "p => (q => r)"), ("~ ~ p", "~ p")):
            self.assertFalse(proover.alike(formula(one), formula(other)))

    def test_a_long_parity_sum_is_printed_in_tptp(self):
        for text in ("p <~> q", "p <~> (q <~> r)", "p(a,b,c)"):
            written = normal(formula(text))
            self.assertIs(normal(formula(show(written))), written)


class Replay(unittest.TestCase):
    def test_a_parity_sum_of_three(self):
        for last, holds in (("r", False), ("~ r", True)):
            claim = goal("$false", "p <~> (q <~> r)", "p", "q", last)
            self.assertEqual(replay(claim, evidence()), holds)

    def test_a_clause_with_two_open_literals_is_no_unit(self):
        for one, two, three in permutations("pqr"):
            denials = [f"{atom} => {other}" for atom in (one, two) for other in ("s", "~ s")]
            claim = goal("$false", "p | q | r", *denials)
            self.assertFalse(replay(claim, evidence(lemmas=[[one, two], [f"~ {one}"]])))
            self.assertFalse(replay(claim, evidence(lemmas=[[one, three], [f"~ {one}"]])))

    def test_a_model_has_elements_for_terms_and_truth_values_for_atoms(self):
        elements = Model(3, {(FUN, "a", 0): {(): 1}, (FUN, "b", 0): {(): 2}})
        self.assertFalse(refutes(elements, goal("a != b")))
        self.assertFalse(refutes(Model(1, {(PRED, "p", 0): {(): 2}}), goal("p <~> q")))


class NonTheorems(ProofTest):
    profiles = ("sound",)

    def test_only_distinct_objects_are_distinct(self):
        self.bad(beside(step("s", "k != m", "a"), a="p(k,m)"), "s", "does not follow")

    def test_distinct_objects_excuse_no_flaw_without_equality(self):
        self.bad(beside(step("s", "q"), a='p("a", "b")'), "s", "does not follow")

    def test_a_defined_dollar_word_excuses_no_flaw(self):
        steps = introduced("d", "$spl <=> ok") + step("s", "$spl", "d")
        self.bad(beside(steps), "s", "does not follow")

    def test_without_a_conjecture_there_is_no_negation_to_assume(self):
        case = "fof(a, axiom, p).", "cnf(l, negated_conjecture, $false).\n"
        self.bad(case, "l", "not given by the problem")

    def test_a_nameless_leaf_may_come_from_the_negation_whatever_its_role(self):
        problem = "fof(c, conjecture, p | q)."
        self.good(with_leaves("cnf(l, negated_conjecture, ~ p).\n", problem))
        self.good(with_leaves("cnf(l, axiom, ~ p).\n", problem))
        self.bad(with_leaves("cnf(l, axiom, p).\n", problem), "l", "not given by the problem")

    def test_what_a_clausifier_may_not_unfold(self):
        clause, axiom = "cnf(l, axiom, p(f(k))).\n", "fof(a, axiom, p(g(k)))."
        equation = "fof(b, axiom, ![X]: g(X) = f(X))."
        self.good(with_leaves(clause, axiom + equation))
        for leaves, other in (
            (clause, equation.replace("axiom", "conjecture")),
            (clause, "fof(b, axiom, g(k) = f(k))."),
            (clause + leaf("a", "axiom", "p(g(k))"), equation),
            ("fof(l, axiom, p(f(k))).\n", equation),
            ("cnf(l, axiom, p(f(k)), file('problem.p')).\n", equation),
        ):
            self.bad(with_leaves(leaves, axiom + other), "l", "not given by the problem")

    def test_an_axiom_does_not_give_the_conjecture(self):
        case = with_leaves(
            leaf("c", "conjecture", "p"), "fof(a, axiom, p & q). fof(c, conjecture, r)."
        )
        found = checked(case)
        self.assertEqual((found.verdict, found.culprit.name), ("undecided", "c"))

    def test_the_negation_of_an_axiom_that_is_cited_by_name(self):
        case = with_leaves(negation("~ p", "a"), "fof(a, axiom, p).")
        self.bad(case, "n", "negates something that is not the conjecture")

    def test_a_skolemization_that_claims_to_be_a_consequence(self):
        notes = SKOLEM.replace("esa", "thm")
        self.good(
            beside(step("s", "p(sk)", "a", rule="skolemize", notes=notes), a="?[Y]: p(Y)"),
            profile="sound",
        )
        steps = step("s", "p(sk)", "a", rule="resolution")
        self.bad(beside(steps, a="?[Y]: p(Y)"), "s", "does not follow from its parents")

    def test_a_skolem_term_is_a_term(self):
        for term in ("sk(X,[])", "sk(X(k))"):
            case = beside(skolemization("s", "q", "a", "Y", term), a="![X]: ?[Y]: r(X,Y)")
            self.bad(case, "s", "no variable in scope")

    def test_a_definition_defines_what_it_declares(self):
        steps = introduced("d", "name <=> ok", notes="new_symbols(naming, [other])")
        self.undecided(beside(steps), "d", "neither valid, nor a definition")

    def test_all_flaws_are_sought_without_false(self):
        problem, leaves = given(a="p")
        self.bad((problem, leaves + step("s", "q", "a")), "s", "does not follow", all_flaws=True)

    def test_nothing_is_accepted_after_the_deadline(self):
        found = checked(("fof(a, axiom, $false).", leaf("a", "axiom", "$false")), deadline=0)
        self.assertEqual(found.verdict, "timeout")


class CorrectProofs(ProofTest):
    profiles = ("sound",)

    def test_a_definition_may_name_a_skolem_term_on_either_side(self):
        for equation in ("sk = e", "e = sk"):
            steps = skolemization("s", "p(sk)", "a", "Y", "sk") + introduced("d", equation)
            self.good(beside(steps, a="?[Y]: p(Y)"))

    def test_the_order_of_definitions_does_not_matter(self):
        first = introduced("d", "![X]: (p(X) | ~ sP0(X))")
        second = introduced("e", "![X]: (q(X) | sP0(X) | ~ sP1(X))")
        self.good(beside(first + second, a="p(k) | q(k)"))
        self.good(beside(second + first, a="p(k) | q(k)"))

    def test_a_flip_that_claims_to_be_a_consequence_is_held_to_that(self):
        rule = "consistent_polarity_flipping"
        self.good(beside(step("s", "p(k)", "a", rule=rule), a="![X]: p(X)"))
        self.bad(beside(step("s", "~ p(k)", "a", rule=rule), a="p(k)"), "s", "does not follow")

    def test_a_leaf_may_share_no_symbol_with_its_formula(self):
        self.good(("fof(a, axiom, ![X]: (p(X) & ~ p(k))).", "cnf(l, axiom, $false).\n"))

    def test_one_distinct_object_excuses_no_flaw(self):
        case = beside(step("s", "k = m", "a"), a="q(k,m)", b='p("x")')
        self.bad(case, "s", "does not follow")

    def test_an_inner_skolem_term_needs_only_what_the_outer_one_has(self):
        notes = "status(esa), skolemize(Y, f(X)), skolemize(Z, g(X))"
        steps = step("s", "![X]: r(f(X),g(X))", "a", rule="skolemize", notes=notes)
        self.good(beside(steps, a="![U,X]: ?[Y]: (p(X,Y) & ?[Z]: r(Y,Z))"))

    def test_an_annotation_over_a_nested_inference_is_not_about_the_parent(self):
        inner = "inference(miniscope, [status(thm)], [a])"
        steps = step("s", "![X]: p(X) & q(sk)", inner, rule="skolemize", notes=SKOLEM)
        self.good(beside(steps, a="![X]: ?[Y]: (p(X) & q(Y))"))

    def test_the_second_of_two_namesakes_with_the_result_reordered(self):
        steps = skolemization("s", "q(sk) & ?[Y]: p(Y)", "a", "Y", "sk")
        self.good(beside(steps, a="?[Y]: p(Y) & ?[Y]: q(Y)"))

    def test_a_definition_without_notes(self):
        self.good(beside("fof(d, plain, name <=> ok, introduced(definition)).\n"))

    def test_an_axiom_and_a_conjecture_of_one_name_and_formula(self):
        proof = leaf("a", "axiom", "p", "x") + leaf("c", "conjecture", "p", "x") + negation("~ p")
        problem = "fof(x, axiom, p). fof(x, conjecture, p)."
        self.good((problem, proof + step("s", "$false", "a", "n")))

    def test_a_negation_with_another_parent_need_only_follow(self):
        self.good(beside(negation("~ q & p", "c", "a"), "q", a="p"))

    def test_negating_a_restated_conjecture_beside_another_parent(self):
        steps = step("d", "q", "c", role="conjecture") + negation("~ q", "d", "always")
        self.undecided(beside(steps, "q"), "d", "restates the conjecture")

    def test_steps_around_a_flip(self):
        flip = unlabelled("f", "~ p", "consistent_polarity_flipping", "a")
        self.good(beside(flip + step("s", "p | q", "a"), a="p"))
        problem, proof = beside(flip + step("s", "q", "f", "b", "d"), a="p")
        case = problem + "fof(b, axiom, p | q). fof(d, axiom, ok).", proof
        self.undecided(case, "s", "mixes a predicate")

    def test_a_replayed_step_is_not_credited_to_e(self):
        outcome = self.good(beside(step("s", "p(k)", "a"), a="![X]: p(X)"))
        self.assertEqual(self.finding(outcome, "s")["method"], "replay")


class Certificates(ProofTest):
    profiles = ("strict",)

    def test_a_note_is_more_than_its_head(self):
        for right, wrong in (
            ("[sk]", "f(sk)"),
            ("[sk]", "[sk(a)]"),
            ("(Y,", "(Y(a),"),
            ("esa", "esa(thm)"),
            ("new_symbols", "old_symbols"),
            ("[sk]", "[sk], more"),
            ("skolemize(Y, sk)", "bind(Y, sk)"),
            ("skolemize(Y, sk)", "skolemized(Y), other(Y, sk)"),
            ("Y, sk", "Y, $fot(sk, sk)"),
        ):
            steps = step("s", "p(sk)", "a", rule="skolemize", notes=SKOLEM.replace(right, wrong))
            self.bad(beside(steps, a="?[Y]: p(Y)"), "s", STRICT_ONLY)

    def test_a_source_has_the_form_of_an_inference(self):
        for source in (
            "inference(r, [status(thm)], [always], more)",
            "other(r, [status(thm)], [always])",
            "inference(r, f(status(thm)), [always])",
        ):
            self.bad(beside(f"fof(s, plain, ok, {source}).\n"), "s", "states no status")

    def test_a_leaf_comes_from_a_file(self):
        self.bad(beside("fof(s, axiom, ok, creator(x, always)).\n"), "s", "file(path, name)")

    def test_a_list_of_sources_is_undecided(self):
        case = beside("fof(s, plain, ok, [inference(r, [status(thm)], [always])]).\n")
        self.undecided(case, "s", "a nested source")

    def test_a_skolem_name_is_not_in_its_parent_at_another_arity(self):
        steps = step("i", "?[Y]: r(sk(k),Y)", "a") + skolemization(
            "s", "r(sk(k),sk)", "i", "Y", "sk"
        )
        self.bad(beside(steps, a="![X]: ?[Y]: r(X,Y)"), "s", "a name that is in use")
