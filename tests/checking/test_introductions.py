"""Extensions in other shapes than the kernel's, and those that a prover does not print."""

from support import dialect_cases
from support.dialect_cases import changed
from support.proofs import ProofTest, beside, introduced, step

NO_EXTENSION = "neither valid, nor a definition or Skolem axiom"


def clausified(parent, *clauses):
    steps = [
        step(f"s{n}", clause, "a", rule="cnf_transformation", notes="")
        for n, clause in enumerate(clauses)
    ]
    return beside("".join(steps), a=parent)


class Sound(ProofTest):
    profiles = ("sound",)


class Definitions(Sound):
    def test_inequality_splitting_names_one_disequation(self):
        case = dialect_cases.INEQUALITY_SPLITTING
        self.assertEqual(self.finding(self.good(case), "f4")["justification"], "extension")
        self.undecided(changed(case, "[f1, f4]", "[f3, f4]"), "f5", "does not follow")

    def test_a_clause_about_a_symbol_of_the_problem_is_none(self):
        self.undecided(beside(introduced("s", "~ p(f(k))"), a="p(k)"), "s", NO_EXTENSION)

    def test_a_clause_with_variables_of_its_own(self):
        steps = introduced("d", "![X,Y]: (sP(X) | ~ r(X,Y))")
        steps += step("s", "![X]: (~ sP(X) | q(X))", "a", "d", rule="general_splitting", notes="")
        self.good(beside(steps, a="![X,Y]: (~ r(X,Y) | q(X))"))

    def test_two_directions(self):
        forth = introduced("d", "![X]: (sP(X) => (p(X) & q(X)))")
        known = {"a": "p(k) | q(k)"}
        self.good(beside(forth + introduced("e", "![Y]: ((q(Y) & p(Y)) => sP(Y))"), **known))
        other = introduced("e", "![Y]: (q(Y) => sP(Y))")
        self.undecided(beside(forth + other, **known), "e", NO_EXTENSION)

    def test_clauses_that_contradict_each_other(self):
        steps = introduced("d", "~ sP(k)") + introduced("e", "sP(m)")
        self.undecided(beside(steps, a="r(k,m)"), "e", NO_EXTENSION)

    def test_the_cases_of_a_function_may_not_overlap(self):
        case = changed(dialect_cases.CASES_OF_A_FUNCTION, "(odd(Y) | up(Y)", "(even(Y) | up(Y)")
        self.undecided(case, "d2", "another step introduces it too")

    def test_a_function_inside_the_cases_of_another(self):
        steps = introduced("d1", "p => f = k") + introduced("d2", "~ p => f = m")
        steps += introduced("d3", "q => g = f") + introduced("d4", "~ q => g = m")
        for lines in (steps, "".join(steps.splitlines(keepends=True)[::-1])):
            self.good(beside(lines, a="p | q | r(k,m)"))


class ChoiceAxioms(Sound):
    def case(self, axiom):
        return beside(introduced("s", axiom, "choice_axiom"), a="r(k,k) | p(k)")

    def test_other_shapes(self):
        for axiom in (
            "![X]: (~ ?[Y]: r(X,Y) | r(X,e(X)))",
            "![X,Y]: (r(X,Y) => r(X,e(X)))",
            "![X]: (r(X,e(X)) => ![Y]: r(X,Y))",
            "(![X]: (p(X) | ?[Y]: r(X,Y))) => ![X]: (p(X) | r(X,e(X)))",
            "![Z]: ((p(Z) & ![X]: ?[Y]: (r(X,Y) & r(Y,Z))) => ![X]: (r(X,e(Z,X)) & r(e(Z,X),Z)))",
        ):
            self.good(self.case(axiom))

    def test_wrong_ones(self):
        for axiom in (
            "(![X]: (p(X) | ?[Y]: r(X,Y))) => ![X]: (p(X) | r(X,e))",
            "![X,Y]: (r(X,Y) => (r(X,e(Y)) & p(e(Y))))",
            "(?[X]: p(X)) => (p(e) & r(e,e))",
            "![X]: r(X,e(X))",
        ):
            self.undecided(self.case(axiom), "s", "is not established")


class UnprintedNames(Sound):
    def test_a_name_has_one_meaning(self):
        case = changed(dialect_cases.CONGRUENCE, "~ spl9 | ~ spl2 | spl3", "spl9 | ~ spl2 | spl3")
        case = changed(case, "f9, s1, s2]", "f9, s1, s2, f10, f11]")
        self.undecided(case, "s1", "not established")

    def test_a_last_step_that_cites_the_conflict_is_no_flaw(self):
        problem, proof = dialect_cases.CONGRUENCE
        last = step("s", "$false", "f7", "f10", rule="avatar_sat_refutation", notes="")
        self.undecided((problem, proof + last), "s", "not established")

    def test_printed_definitions_serve_uncited_and_no_further(self):
        extra = step("s", "~ spl1 | spl3", "f10", rule="sat_conversion", notes="")
        problem, proof = dialect_cases.CONGRUENCE
        self.bad((problem, proof + extra), "s", "does not follow")


class HiddenClausification(Sound):
    def test_names_must_be_true_to_the_parent(self):
        case = changed(dialect_cases.NAMES_AND_SKOLEMS, "~ boat(X) | hits(sK1", "hits(sK1")
        self.undecided(case, "f3", "is not established")

    def test_a_name_inside_a_name(self):
        parent = "q | ![X]: (p(X) | ?[Y]: (r(X,Y) & p(Y)))"
        clauses = "q | sP1", "![X]: (~ sP1 | p(X) | sP2(e(X),X))", "![X,Y]: (~ sP2(Y,X) | r(X,Y))"
        self.good(clausified(parent, *clauses))

    def test_a_name_under_an_equivalence(self):
        parent = "![X]: (p(X) <=> ![Y]: (r(X,Y) <=> q(Y)))"
        uses = "![X,Y]: (~ p(X) | sP(Y,X))", "![X]: (p(X) | ~ sP(e(X),X))"
        halves = "![X,Y]: (~ sP(Y,X) | ~ r(X,Y) | q(Y))", "![X,Y]: (sP(Y,X) | r(X,Y) | q(Y))"
        self.good(clausified(parent, *uses, *halves))
        wrong = "![X,Y]: (sP(Y,X) | r(X,Y) | ~ q(Y))"
        self.undecided(clausified(parent, *uses, *halves, wrong), "s0", "not established")

    def test_one_symbol_for_two_copies_of_a_quantifier(self):
        clauses = "~ p | ~ q | w(e)", "p | q | w(e)"
        self.good(clausified("p <=> (q <=> ?[X]: w(X))", *clauses))

    def test_an_equation_that_was_solved_first(self):
        self.good(clausified("?[X,Y]: (X = Y & p(X) & q(Y))", "p(e)", "q(e)"))
        self.undecided(clausified("?[X,Y]: (p(X) & q(Y))", "p(e)", "q(e)"), "s0", "not established")

    def test_strong_skolemization(self):
        parent = "![X,Z]: (~ q(X,Z) | ?[Y]: (r(X,Y) & r(Y,Z)))"
        second = "![X,Z]: (~ q(X,Z) | r(e(X,Z),Z))"
        self.good(clausified(parent, "![X,Z,W]: (~ q(X,Z) | r(X,e(X,W)))", second))
        wrong = "![X,Z,W]: (~ q(X,Z) | r(e(X,W),Z))"
        self.undecided(clausified(parent, wrong), "s0", "not established")

    def test_sorts(self):
        types = "tff(t, type, t: $tType). tff(u, type, u: $tType). tff(r, type, r: (t * u) > $o).\n"
        source = "inference(cnf_transformation, [], [a])"
        for parent, result in (
            ("![X:t]: ?[Y:u]: r(X,Y)", "![X:t]: r(X,e(X))"),
            ("![X:t,Z:u]: ?[Y:u]: (r(X,Y) & Y != Z)", "![X:t,Z:u]: r(X,e(Z,X))"),
        ):
            problem, proof = beside(f"tff(s, plain, {result}, {source}).\n")
            self.good((f"{types}{problem}tff(a, axiom, {parent}).", proof))
