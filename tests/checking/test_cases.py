"""Assumptions, explicit splits and subgoals, and proofs of non-theorems."""

from support.dialect_cases import ASSUMPTION, METIS, SPASS, THREE_BRANCHES, changed
from support.proofs import ProofTest, given, introduced, step


def without(case, *names):
    lines = case[1].splitlines(keepends=True)
    return case[0], "".join(line for line in lines if line[4:].split(",")[0] not in names)


class Sound(ProofTest):
    profiles = ("sound",)


class Assumptions(Sound):
    def test_one_that_is_not_discharged(self):
        case = changed(ASSUMPTION, ", intro(discharge, [h])", "")
        self.bad(case, "end", "is $false only under the open assumption h")

    def test_a_discharge_must_state_the_assumption(self):
        self.bad(changed(ASSUMPTION, "plain, rain => slow", "plain, slow"), "t", "does not follow")

    def test_the_note_is_not_believed(self):
        case = changed(ASSUMPTION, "assumptions([h])", "assumptions([])")
        self.good(case)
        self.bad(changed(case, "[h, a, b]", "[a, b]"), "s", "does not follow")

    def test_an_assumed_clause_is_closed(self):
        problem, leaves = given(a="~ p(k)", b="p(m)")
        proof = "cnf(h, assumption, p(X), introduced(assumption, [], [])).\n"
        proof += step("s", "$false", "h", "a")
        notes = "status(thm), intro(discharge, [h])"
        proof += step("t", "![X]: ~ p(X)", "s", notes=notes) + step("end", "$false", "t", "b")
        self.bad((problem, leaves + proof), "t", "does not follow")


class Splits(Sound):
    def test_a_missing_branch(self):
        self.bad(without(SPASS, "9", "10"), "4", "the open case is (right = key)")
        self.bad(without(THREE_BRANCHES, "10", "11"), "7", "the open case is sea")

    def test_parts_that_share_a_variable(self):
        case = changed(
            THREE_BRANCHES, "rail | ![X]: road(X) | sea", "![X]: (rail | road(X) | sea(X))", True
        )
        case = changed(case, "axiom, ~ sea", "axiom, ~ sea(port)", True)
        case = changed(changed(case, "| sea,", "| sea(U),"), "plain, sea,", "plain, sea(U),")
        self.bad(case, "1", "its parts share U")

    def test_a_closed_branch_is_negated_and_no_more(self):
        case = changed(SPASS, "plain, ~ equal(left,key)", "plain, ~ equal(right,key)")
        self.undecided(case, "8", "does not follow")

    def test_the_negation_of_a_closed_branch_can_end_the_proof(self):
        problem, proof = without(SPASS, "9", "10")
        self.good((problem, proof + step("end", "$false", "8", "4", "3", "1")))


class Subgoals(Sound):
    def test_each_must_be_refuted(self):
        self.bad(without(METIS, "refute_0_0"), "negate_0_0", "the open case is ~ cold")

    def test_they_must_give_the_conjecture(self):
        case = changed(METIS, "conjecture, cold &", "conjecture, dark & cold &", True)
        self.bad(case, "goal", "no subgoal gives dark")

    def test_a_subgoal_is_no_fact(self):
        case = changed(METIS, "[cold, negate_0_0]", "[subgoal_0, negate_0_0]")
        self.bad(case, "refute_0_0", "by assuming the subgoal subgoal_0 itself")


class NonTheorems(Sound):
    def proofs(self):
        yield step("s", "$false", "a", rule="magic", notes="")
        yield introduced("s", "$false")
        yield step("s", "p", "a", notes="status(esa)") + step("end", "$false", "s", "b")
        yield step("s", "$false", "a", "unknown")

    def test_whichever_step_hides_the_flaw(self):
        problem, leaves = given(a="p | q", b="~ p")
        for proof in self.proofs():
            outcome = self.bad((problem, leaves + proof), "s", "so the proof cannot be right")
            self.assertIn("countermodel of size 1", outcome.reason)

    def test_the_same_steps_in_the_proof_of_a_theorem_stay_undecided(self):
        problem, leaves = given(a="p | q", b="~ p", d="~ q")
        for proof in self.proofs():
            self.undecided((problem, leaves + proof), "s", "is not established")

    def test_a_model_of_what_the_proof_rests_on_is_enough_if_that_is_known(self):
        problem, leaves = given(a="p | q", b="~ p")
        problem += "fof(unused, axiom, ~ q)."
        magic, *_, vague = self.proofs()
        self.bad((problem, leaves + magic), "s", "the formulas that the proof rests on have")
        self.undecided((problem, leaves + vague), "s", "is not established")
