"""Words that provers print for something else, and leaves that do not say where they are from."""

from support import proof_text
from support.dialect_cases import CASES, IPROVER, OTTER, SPASS, changed
from support.proofs import ProofTest, beside, given, introduced, step


class Sound(ProofTest):
    profiles = ("sound",)


class EveryDialect(Sound):
    def test_is_verified_without_e(self):
        for name, case in CASES.items():
            with self.subTest(name):
                self.good(case)

    def test_in_any_order(self):
        for name, (problem, proof) in CASES.items():
            with self.subTest(name):
                self.good((problem, proof_text.write(proof_text.read(proof)[::-1])))


class Equal(Sound):
    def test_a_wrong_rewrite_is_still_a_flaw(self):
        self.bad(changed(SPASS, "[5, 2]", "[5, 3]"), "6", "does not follow from its parents")

    def test_the_problems_own_predicate_is_no_equality(self):
        problem, proof = SPASS
        case = problem + "fof(other, axiom, equal(key,key)).", proof
        self.bad(case, "4", "is not given by the problem")

    def test_nor_is_one_that_the_proof_defines(self):
        steps = introduced("d", "![X,Y]: (equal(X,Y) <=> r(X,Y))")
        self.good(beside(steps + step("s", "equal(k,m)", "a", "d"), a="r(k,m)"))
        steps += step("s", "k = m", "a", "d")
        self.bad(beside(steps, a="r(k,m)"), "s", "does not follow")

    def test_the_marks_of_spass_input(self):
        self.good(changed(changed(SPASS, "opens", "opens__dfg"), "key", "key__dfg"))

    def test_a_deleted_assignment_is_no_flaw(self):
        problem, leaves = given(a="![X]: (X = k | p)", b="k != m", c1="~ p")
        proof = step("s", "p", "a", rule="aed") + step("end", "$false", "s", "c1")
        self.undecided((problem, leaves + proof), "s", "not established")


class CodedAtoms(Sound):
    def test_a_wrong_coding_is_a_flaw(self):
        case = changed(IPROVER, "ripe(plum) = iProver_top", "ripe(X0) = iProver_top")
        self.bad(case, "c_4", "does not follow from its parents")

    def test_a_term_that_stays_coded_is_no_flaw(self):
        extra = step("s", "![X]: (ripe(X) != ripe(plum) | pick(X) = X)", "c_3", "c_4")
        self.undecided((IPROVER[0], IPROVER[1] + extra), "s", "not established")

    def test_the_word_definition_defines_only_what_is_new(self):
        case = IPROVER[0], IPROVER[1] + "cnf(s, plain, pick(X) = plum, definition).\n"
        self.undecided(case, "s", "neither valid, nor a definition")


class AnswerLiterals(Sound):
    def case(self, answer):
        source = "inference(add_answer_literal, [status(thm)], [q, theory(answers)])"
        denial = "~ ?[X]: (p(X) & ~ $answer(e(X)))"
        proof = "fof(q, question, ?[X]: p(X), file('x.p', q)).\n"
        proof += step("n", denial, source, rule="assume_negation", notes="status(cth)")
        proof += step("s", answer, "n", "a") + step("end", "$false", "s", "theory(answers)")
        return "fof(a, axiom, p(k)). fof(q, question, ?[X]: p(X)).", proof

    def test_one_is_dropped_only_at_the_end(self):
        self.good(self.case("$answer(e(k))"))
        self.bad(self.case("~ $answer(e(k))"), "s", "does not follow")


class NamelessLeaves(Sound):
    def test_the_negated_goal_may_be_called_an_axiom(self):
        self.assertEqual(self.good(OTTER).established, "Theorem")

    def test_the_goal_itself_may_not(self):
        case = OTTER[0], OTTER[1] + "fof(s, axiom, ![A]: ?[B]: elder(A,B), file('x.p', unknown))."
        self.bad(case, "s", "is not given by the problem")

    def test_the_origin_is_found_among_many_alike(self):
        axioms = {f"a{n}": f"![X]: (q{n}(X) => ~ void(X))" for n in range(60)}
        leaf = "fof(s, axiom, ~ void(dollar_c1), file('x.p', unknown)).\n"
        problem, proof = beside(leaf)
        self.good((given(**axioms, z="?[X]: (~ void(X) & w(X))")[0] + problem, proof))

    def test_clauses_that_share_a_symbol_are_taken_together(self):
        leaves = "".join(
            f"fof({name}, axiom, {formula}, file('x.p', unknown)).\n"
            for name, formula in (("s", "rare(dollar_c1)"), ("t", "common(dollar_c1)"))
        )
        problem, proof = beside(leaves)
        axioms = given(b="?[X]: common(X)", a="?[X]: (rare(X) & common(X))")[0]
        self.good((axioms + problem, proof))

    def test_one_that_follows_from_a_formula_without_its_symbols(self):
        problem, proof = beside("cnf(s, axiom, k = m).\n")
        self.good((problem + "fof(a, axiom, ![X,Y]: X = Y). fof(b, axiom, r(k,m)).", proof))

    def test_one_that_is_both_an_axiom_and_the_conjecture(self):
        proof = "fof(c, axiom, p).\n" + step("n", "~ p", "c", notes="status(cth)")
        self.good((given("p", a="p")[0], proof + step("end", "$false", "n", "c")))

    def test_but_not_if_it_has_the_axioms_name(self):
        proof = "fof(a, axiom, p).\n" + step("n", "~ p", "a", notes="status(cth)")
        case = given("p", a="p")[0], proof + step("end", "$false", "n", "a")
        self.bad(case, "n", "negates something that is not the conjecture")

    def test_a_step_that_needs_the_problems_numbers_to_differ_is_no_flaw(self):
        case = beside(step("s", "~ ![X,Y]: X = Y"), a="p(1) & p(2)")
        self.undecided(case, "s", "")
