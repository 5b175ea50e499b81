"""Where two rules meet: nested inferences, alternatives, annotations and omitted types."""

from support.proofs import (
    BAD,
    GOOD,
    UNDECIDED,
    ProofTest,
    beside,
    check,
    given,
    introduced,
    leaf,
    negation,
    skolemization,
    step,
    unannotated,
)


def by(*parents, notes="status(thm)"):
    return f"inference(r, [{notes}], [{', '.join(parents)}])"


def either(name, formula, *sources):
    return f"fof({name}, plain, {formula}, [{', '.join(sources)}]).\n"


def with_steps(case, *steps):
    return case[0], case[1] + "".join(steps)


def typed(case, *declarations):
    lines = "".join(f"tff(t{n}, type, {each}).\n" for n, each in enumerate(declarations))
    return lines + case[0].replace("fof(", "tff("), case[1].replace("fof(", "tff(")


class Conjecture(ProofTest):
    def test_it_is_no_premise_beside_a_nested_negation(self):
        negated = by("c", notes="status(cth)")
        for parents in (["c", negated], [by("c"), negated]):
            case = with_steps(given("q", a="q"), step("f", "$false", "a", *parents))
            self.bad(case, "f", "uses the conjecture as a premise")

    def test_it_is_no_premise_beside_a_nested_skolemization(self):
        steps = step("s", "p(k)", "c", by("a", notes="status(esa)"))
        self.bad(beside(steps, "q", a="?[X]: p(X)"), "s", "uses the conjecture as a premise")

    def test_it_may_be_rewritten_inside_its_negation(self):
        final = step("f", "$false", "a", by(by("c"), notes="status(cth)"))
        self.good(with_steps(given("q", a="q"), final), profile="sound")

    def test_a_second_parent_does_not_excuse_a_weak_negation(self):
        case = beside(negation("~ q", "c", "a"), "q | r", a="p")
        self.undecided(case, "n", "not equivalent", profile="sound")
        self.good(beside(negation("~ q & ~ r", "c", "a"), "q | r", a="p"), profile="sound")

    def test_one_that_is_never_imported_saves_no_proof(self):
        problem, leaves = given(a="p")
        proof = leaves + step("f", "$false", "a", rule="magic", notes="")
        case = problem + "fof(c, conjecture, p).", proof
        self.bad(case, "f", "the formulas that the proof rests on", profile="sound")


class Roles(ProofTest):
    profiles = ("sound",)
    problem = "fof(a, axiom, p). fof(b, axiom, q). fof(c, conjecture, p & q)."

    def test_a_premise_may_have_the_role_of_the_conjecture(self):
        final = step("f", "$false", "a", "b", "g")
        for language in ("cnf", "fof"):
            for source in ("", ", file('problem.p', c)"):
                first = f"{language}(g, conjecture, ~ p | ~ q{source}).\n"
                self.good((self.problem, first + final))
                self.bad((self.problem, first.replace(" | ~ q", "") + final), "g", "not given")

    def test_a_negated_leaf_in_that_role_must_be_the_conjecture(self):
        steps = negation("~ p | ~ q", "g") + step("f", "$false", "a", "b", "n")
        self.bad((self.problem, "fof(g, conjecture, ~ p | ~ q).\n" + steps), "g", "conjecture")

    def test_the_conjecture_may_have_another_role(self):
        steps = negation("~ p | ~ q", "g") + step("f", "$false", "a", "b", "n")
        for rest in ("q & p", "q & p, file(x, unknown)", "p & (p => q), file(x, c)"):
            self.good((self.problem, f"fof(g, axiom, {rest}).\n" + steps))
        self.bad((self.problem, "fof(g, axiom, r, file(x, c)).\n" + steps), "g", "conjecture")

    def test_an_axiom_may_have_the_name_of_the_conjecture(self):
        problem = "fof(c, axiom, p). fof(c, conjecture, p)."
        leaves = [leaf("c", "axiom", "p"), leaf("c", "conjecture", "p")]
        steps = step("s", "p", "c", rule="strip", notes="")
        steps += step("n", "~ p", "s", rule="negate", notes="")
        first, last = (step(name, "$false", "c", "n") for name in "fg")
        for one, other in (leaves, leaves[::-1]):
            self.good((problem, one + other + steps + first))
            self.good((problem, first + one + other + steps + last))

    def test_a_subgoal_must_be_the_one_that_is_negated(self):
        def proof(subgoal):
            steps = step("s", subgoal, "c", rule="strip", notes="")
            steps += step("n", "~ (p & q)", "s", rule="negate", notes="")
            return self.problem, steps + step("f", "$false", "a", "b", "n")

        self.good(proof("q & p"))
        self.undecided(proof("p"), "n", "not its subgoal's negation")


class Parents(ProofTest):
    def test_an_unknown_one_makes_no_certificate(self):
        case = beside(step("s", "ok", "always", "unknown"))
        self.good(case, profile="sound")
        self.undecided(case, "s", "an unknown parent", profile="strict")

    def test_a_step_may_be_named_unknown(self):
        steps = step("unknown", "ok", "always") + step("s", "q", "unknown")
        self.bad(beside(steps), "s", "does not follow")

    def test_one_that_is_no_axiom_matters_only_if_it_is_needed(self):
        extra = "fof(a, assumption, p)."
        problem, proof = beside(step("s", "ok", "always", "a"))
        self.good((problem + extra, proof), profile="sound")
        problem, proof = beside(step("s", "p", "always", "a"))
        self.undecided((problem + extra, proof), "s", "makes it no axiom", profile="sound")

    def test_a_leaf_with_another_number_is_not_given(self):
        problem, proof = beside("fof(s, axiom, p(3), file('problem.p', a)).\n", a="p(2)")
        self.bad((problem, proof), "s", "not given", profile="sound")


class Alternatives(ProofTest):
    profiles = ("sound",)

    def test_one_under_an_assumption_does_not_hide_a_closed_one(self):
        start = with_steps(given(a="p", b="~ p"), introduced("h", "p", "assumption"))
        for sources in ([by("h", "b"), by("a", "b")], [by("a", "b"), by("h", "b")]):
            self.good(with_steps(start, either("f", "$false", *sources)))
        self.expect(BAD, with_steps(start, either("f", "$false", by("h", "b"), by("b", "h"))))

    def test_a_definition_may_be_one(self):
        for first in ("file('problem.p', none)", by("always")):
            self.good(beside(either("d", "d <=> ok", first, "introduced(definition)")))

    def test_a_leaf_that_is_weaker_than_its_axiom_may_be_one(self):
        sources = by("always"), "file('problem.p', a)"
        for formula, judge in (("p", self.good), ("r", lambda case: self.expect(BAD, case))):
            problem, proof = beside(either("s", formula, *sources))
            judge((problem + "fof(a, axiom, p & q).", proof))


class Discharges(ProofTest):
    profiles = ("sound",)

    def test_a_nested_inference_may_make_one(self):
        inner = by("s", notes="status(thm), r(discharge, [h])")
        steps = introduced("h", "p", "assumption"), step("s", "q", "h", "a")
        start = with_steps(given(a="p => q", b="~ (p => q)", e="~ q"), *steps)
        self.good(with_steps(start, step("f", "$false", "b", inner)))
        self.bad(with_steps(start, step("f", "$false", "e", inner)), "f", "does not follow")

    def test_a_skolemization_does_not_lose_its_assumption(self):
        notes = "status(esa), skolemize(X, k), r(discharge, [h])"
        steps = introduced("h", "?[X]: p(X)", "assumption"), step("s", "p(k)", "h", notes=notes)
        case = with_steps(given(b="![X]: ~ p(X)"), *steps, step("f", "$false", "s", "b"))
        self.bad(case, "s", "countermodel")


class Extensions(ProofTest):
    profiles = ("sound",)

    def test_a_chain_of_definitions_may_be_numbered_any_way(self):
        for links in (["ok <=> b", "b <=> a", "a <=> e"], ["c = k", "k = m", "m = n"]):
            for names in ("xyz", "zyx", "yzx"):
                self.good(beside("".join(map(introduced, names, links)), given="p(c)"))

    def test_a_definition_leaves_a_skolem_symbol_to_its_step(self):
        steps = unannotated("s", "p(k)", "a") + introduced("d", "k = m")
        self.good(beside(steps, a="?[X]: p(X)"))

    def test_no_annotation_names_a_symbol_of_the_problem(self):
        notes = "status(esa), skolemize(X, k)"
        for steps in (
            step("s", "p(k)", "a", "always", notes=notes),
            step("s", "p(k)", by("a", notes=notes)),
            skolemization("s", "q(k)", "two", "X", "k"),
        ):
            axioms = {"a": "?[X]: p(X)", "two": "(?[X]: p(X)) & ?[X]: q(X)", "old": "r(k)"}
            self.bad(beside(steps, **axioms), "s", "occurs in the problem")

    def test_an_annotation_is_heeded_where_the_parent_is_the_problems(self):
        problem, proof = beside(skolemization("s", "![X]: p(X, k)", "a", "Y", "k"))
        self.bad((problem + "fof(a, axiom, ![X]: ?[Y]: p(X, Y)).", proof), "s", "leaves out")

    def test_a_binder_without_polarity_is_not_skolemized(self):
        case = beside(skolemization("s", "q <=> p(k)", "a", "X", "k"), a="q <=> ?[X]: p(X)")
        self.undecided(case, "s", "neither positive nor negative")
        for shape in ("p($ite({}, a, b))", "$ite({}, r, z)"):
            steps = skolemization("s", shape.format("q(k)"), "a", "X", "k")
            case = typed(beside(steps, a=shape.format("?[X]: q(X)")))
            self.undecided(case, "s", "neither positive nor negative")
        steps = skolemization("s", "$ite(r, q(k), z)", "a", "X", "k")
        self.good(typed(beside(steps, a="$ite(r, ?[X]: q(X), z)")))


class Types(ProofTest):
    profiles = ("sound",)

    def test_a_skolem_term_that_is_in_no_formula_needs_no_declaration(self):
        steps = skolemization("s", "![Y:s]: p(Y)", "a", "X", "k(Y)")
        self.good(typed(beside(steps, a="![Y:s]: ?[X:s]: p(Y)"), "s: $tType", "p: s > $o"))

    def test_a_boolean_skolem_term_needs_no_new_symbols_note(self):
        steps = step("s", "k | z", "a", notes="status(esa), skolemize(X, k)")
        self.good(typed(beside(steps, a="?[X:$o]: (X | z)")))

    def test_an_omitted_type_does_not_depend_on_the_order_of_the_steps(self):
        some = "?[X:s, Y:s]: X != Y"
        choice = introduced("d", f"({some}) => k != m", "choice_axiom")
        for steps in (
            [unannotated("s", "k != m", "a"), step("t", "m != k", "s")],
            [choice, step("t", "m != k", "a", "d")],
            [skolemization("s", "?[Y:s]: k != Y", "a", "X", "k"), step("t", "k = k", "s")],
        ):
            for order in (steps, steps[::-1]):
                self.good(typed(beside("".join(order), a=some), "s: $tType"))

    def test_an_omitted_type_may_come_from_a_formula_of_the_problem(self):
        problem, proof = beside(skolemization("s", "k = k", "a", "X", "k"))
        self.good(typed((problem + "fof(a, axiom, ?[X:s]: X = X).", proof), "s: $tType"))

    def test_a_rational_quotient_may_be_one_of_integers(self):
        steps = skolemization("s", "$less($quotient(k, k), 1/2)", "a", "X", "k")
        self.good(typed(beside(steps, a="?[X:$int]: $less($quotient(X, X), 1/2)")))

    def test_a_skolem_type_need_be_in_no_formula(self):
        notes, parent = "status(esa), skolemize(A, k), skolemize(X, m)", "?[A:$tType, X:A]: X != X"
        self.good(typed(beside(step("s", "m != m", "a", notes=notes), a=parent)))
        outcome = check(*typed(beside(unannotated("s", "m != m", "a"), a=parent)))
        self.assertIn(outcome.exit_code, (GOOD, UNDECIDED), outcome.reason)

    def test_an_undeclared_name_is_new_at_another_arity(self):
        case = beside(skolemization("s", "q(f)", "a", "X", "f"), a="?[X:s]: q(X)", b="p(f(c))")
        self.good(typed(case, "s: $tType", "q: s > $o"))

    def test_a_declaration_may_be_cited(self):
        self.good(typed(beside(step("s", "ok", "always", "t0")), "ok: $o"))

    def test_a_clause_is_closed_over_its_type_variables_first(self):
        case = typed(beside("", a="![A:$tType, X:A]: p(A, X)"), "p: !>[A:$tType]: (A > $o)")
        self.good(with_steps(case, f"cnf(s, plain, p(A, X), {by('a')})."))

    def test_a_false_leaf_about_numbers_is_not_given(self):
        steps = "fof(s, axiom, ![X:$int]: $less(0, X), file('problem.p', none)).\n"
        self.bad(typed(beside(steps)), "s", "not given")

    def test_o_is_no_type_where_the_problem_does_not_use_it(self):
        three = "?[X:{0}, Y:{0}, Z:{0}]: (X != Y & Y != Z & X != Z)".format
        case = typed(beside(step("s", three("$o"), "a"), a=f"![A:$tType]: {three('A')}"))
        self.undecided(case, "s", "could not be decided")
