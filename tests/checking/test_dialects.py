"""What real provers print, in small proofs of our own."""

from support.proofs import ProofTest, beside, given, introduced, step, unannotated


def clause(name, formula, source):
    return f"cnf({name}, plain, {formula}, {source}).\n"


def chain(*rules_and_parent):
    """E's nested inferences, outermost first."""
    *rules, source = rules_and_parent
    for rule in reversed(rules):
        status = {"skolemize": "esa", "assume_negation": "cth"}.get(rule, "thm")
        source = f"inference({rule}, [status({status})], [{source}])"
    return source


def unlabelled(name, formula, rule, *parents):
    return step(name, formula, *parents, rule=rule, notes="")


class Dialect(ProofTest):
    profiles = ("sound",)


class UnannotatedSkolemization(Dialect):
    def case(self, parent, result):
        source = chain("distribute", "shift_quantors", "skolemize", "fof_nnf", "a")
        return beside(f"fof(s, plain, {result}, {source}).\n", a=parent)

    def test_recovered(self):
        for parent, result in (
            ("![X]: ?[Y,Z]: (r(X,Y) & r(Y,Z))", "![U]: (r(U,e1(U)) & r(e1(U),e2(U)))"),
            ("![X,Y]: ?[Z]: s(X,Y,Z)", "![A,B]: s(A,B,e(B,A))"),
            ("?[X,Y]: (p(X) & p(Y) & r(X,Y))", "p(e1) & p(e2) & r(e2,e1)"),
            (
                "![X]: (p(X) <=> ?[Y]: r(X,Y))",
                "![A,B,C]: ((~ p(A) | r(A,e(A))) & (~ r(B,C) | p(B)))",
            ),
            (
                "![X]: (p(X) => ?[Y]: (q(Y) & X = Y))",
                "![X]: ((q(e(X)) | ~ p(X)) & (e(X) = X | ~ p(X)))",
            ),
            ("~ ((![X]: p(X)) <=> ?[Y]: q(Y))", "![X,Y]: ((~ p(e1) | ~ q(Y)) & (p(X) | q(e2)))"),
            ("?[X]: ![Y]: ?[Z]: s(X,Y,Z)", "![Y]: ?[Z]: s(e,Y,Z)"),
            ("![X]: (?[Z]: r(Z,Z) | ?[Y]: r(Y,X))", "![X]: (?[Z]: r(Z,Z) | r(e(X),X))"),
            (
                "![W]: ?[X]: (r(W,X) & ?[Y]: (r(X,Y) & ?[Z]: r(Y,Z)))",
                "![W]: ?[X]: (r(W,X) & ?[Y]: (r(X,Y) & r(Y,e(W))))",
            ),
        ):
            outcome = self.good(self.case(parent, result))
            self.assertEqual(self.finding(outcome, "s")["justification"], "extension")

    def test_miniscoped_first(self):
        self.good(self.case("![X]: ?[Y]: (p(X) & q(Y))", "![X]: (p(X) & q(e))"))
        self.good(self.case("?[Y]: (p(Y) | q(Y))", "p(e1) | q(e2)"))
        self.good(self.case("![X]: ?[Y]: (p(Y) | r(X,Y))", "![X]: (p(e1) | r(X,e2(X)))"))

    def test_repeated_parts_dropped_first(self):
        self.good(self.case("(?[X]: p(X)) | q | ?[Z,Y]: p(Y)", "p(e) | q"))

    def test_that_the_result_implies_the_parent_proves_nothing(self):
        for parent, result in (
            ("![X]: ?[Y]: r(X,Y)", "![X]: r(X,e)"),
            ("(?[Y]: p(Y)) & ?[Y]: q(Y)", "p(e) & q(e)"),
            ("?[Y]: p(Y)", "p(e) & ~ p(k)"),
            ("?[Y]: (p(Y) | q(Y))", "p(e)"),
            ("?[Y]: p(Y)", "$false"),
        ):
            self.undecided(self.case(parent, result), "s", "not established")

    def test_under_a_nested_negation(self):
        source = chain("skolemize", "fof_nnf", "assume_negation", "c")
        self.good(beside(f"fof(s, plain, ![Y]: ~ r(e,Y), {source}).\n", "![X]: ?[Y]: r(X,Y)"))

    def test_two_steps_do_not_share_a_symbol(self):
        steps = unannotated("s", "p(e)", "a") + unannotated("t", "q(e)", "b")
        self.undecided(beside(steps, a="?[X]: p(X)", b="?[X]: q(X)"), "t", "not established")

    def test_a_step_that_claims_to_be_a_consequence_is_held_to_that(self):
        self.bad(beside(step("s", "p(e)", "a"), a="?[X]: p(X)"), "s", "does not follow")


class HiddenClausification(Dialect):
    SUBSET = "![A,B]: (sub(A,B) <=> ![X]: (in(X,A) => in(X,B)))"

    def siblings(self, source, second="~ in('SK'(A,B),B) | sub(A,B)"):
        first = f"cnf(s, axiom, in('SK'(A,B),A) | sub(A,B){source}).\n"
        problem, proof = beside(first + f"cnf(t, axiom, {second}{source}).\n")
        return problem + f"fof(a, axiom, {self.SUBSET}).", proof

    def test_siblings_share_their_symbols(self):
        for source in (", file('x.p', a)", ", inference(clausify, [status(esa)], [a])", ""):
            self.good(self.siblings(source))

    def test_one_choice_must_serve_them_all(self):
        case = self.siblings(", file('x.p', a)", "~ in('SK'(B,A),B) | sub(A,B)")
        self.undecided(case, "s", "not established")

    def test_a_symbol_that_no_clause_shows(self):
        problem, proof = beside("cnf(s, axiom, q(g(X)), file('x.p', a)).\n")
        self.good((problem + "fof(a, axiom, ![X]: ?[Y]: (r(X,Y) & ?[Z]: (q(Z) & r(Y,Z)))).", proof))

    def test_a_clause_of_the_negated_conjecture(self):
        problem, _ = given("![X]: p(X)", a="![X]: p(X)")
        proof = "cnf(1, negated_conjecture, ~ p(k), file('x.p', c)).\n"
        self.good((problem, proof + clause("2", "$false", "inference('UR-RESOLVE', [], [1, a])")))

    def test_a_clausifier_that_unfolds_a_defined_function(self):
        problem, proof = beside("cnf(s, axiom, p(f(f(X)))).\n")
        self.good(
            (problem + "fof(a, axiom, ![X]: p(g(X))). fof(b, axiom, ![X]: f(f(X)) = g(X)).", proof)
        )

    def test_a_recursive_equation_is_not_unfolded(self):
        problem, proof = beside("cnf(s, axiom, q).\n")
        problem += "fof(a, axiom, ![X]: (X = g(X) => q)). fof(b, axiom, ![X]: f(X) = g(f(X)))."
        self.bad((problem, proof), "s", "is not given by the problem")

    def test_a_split_without_definitions(self):
        def case(parent):
            parts = {"s": "e1 | ~ p(X)", "t": "e2 | ~ q(X)", "u": "~ e1 | ~ e2"}
            source = "inference(split, [split(esplit, [])], [a])"
            return beside("".join(clause(n, f, source) for n, f in parts.items()), a=parent)

        self.good(case("![X,Y]: (~ p(X) | ~ q(Y))"))
        self.undecided(case("![X]: (~ p(X) | ~ q(X))"), "s", "not established")


class Vampire(Dialect):
    def test_skolem_axioms_and_their_use(self):
        steps = introduced(
            "d", "![X]: ((?[Y]: (r(X,Y) & ?[Z]: r(Y,Z))) => (r(X,f(X)) & ?[Z]: r(f(X),Z)))"
        )
        steps += introduced("e", "![X]: ((?[Z]: r(f(X),Z)) => r(f(X),g(X)))")
        steps += unannotated("s", "![X]: (~ p(X) | (r(X,f(X)) & r(f(X),g(X))))", "a", "e", "d")
        self.good(beside(steps, a="![X]: (~ p(X) | ?[Y]: (r(X,Y) & ?[Z]: r(Y,Z)))"))

    def test_avatar(self):
        def case(parent):
            steps = introduced("d", "spl1 <=> ![X]: p(X)") + introduced(
                "e", "spl2 <=> ![X,Y]: r(X,Y)"
            )
            steps += unlabelled("s", "spl1 | spl2", "avatar_split_clause", "a", "d", "e")
            steps += unlabelled("t", "(![Y,X]: r(X,Y)) | ~ spl2", "avatar_component_clause", "e")
            return beside(steps, a=parent)

        self.good(case("![X,Y,Z]: (r(Z,X) | p(Y))"))
        self.bad(case("![X,Y]: (r(X,Y) | p(Y))"), "s", "does not follow")

    def test_folding_a_definition_of_one_direction(self):
        steps = introduced("d", "![X]: ((?[Y]: (r(X,Y) & q(Y))) | ~ sP(X))")
        steps += unlabelled("s", "![Z]: (p(Z) | sP(Z))", "definition_folding", "a", "d")
        self.good(beside(steps, a="![Z]: (p(Z) | ?[Y]: (r(Z,Y) & q(Y)))"))

    def flipped(self, ending):
        problem, leaves = given(a="p(k)", b="![X]: (~ p(X) | q)", d="~ q")
        flips = unlabelled("fa", "~ p(k)", "consistent_polarity_flipping", "a")
        flips += unlabelled("fb", "![X]: (p(X) | q)", "consistent_polarity_flipping", "b")
        return problem, leaves + flips + ending

    def test_polarity_flipping(self):
        self.good(self.flipped(unlabelled("s", "$false", "resolution", "fa", "fb", "d")))

    def test_a_flipped_predicate_does_not_meet_its_namesake(self):
        self.undecided(
            self.flipped(unlabelled("s", "$false", "resolution", "fa", "a")), "s", "mixes"
        )
        valid_only_as_reread = unlabelled("s", "$false", "resolution", "a", "fb", "d")
        self.undecided(self.flipped(valid_only_as_reread), "s", "mixes")
        claims_nothing = unlabelled("s", "$false", "definition_unfolding", "a", "fb", "d")
        self.undecided(self.flipped(claims_nothing), "s", "mixes")

    def test_a_flaw_after_the_flip(self):
        self.bad(
            self.flipped(unlabelled("s", "$false", "resolution", "fa", "fb")), "s", "not follow"
        )


class Annotations(Dialect):
    def test_details_on_parents_and_formulas_in_notes(self):
        source = "inference(subst, [$cnf(~ p(X) | X = f(k))], [a : [bind(X, $fot(f(k)))]])"
        self.good(beside(clause("s", "p(f(k))", source + ", ['proof']"), a="![X]: p(X)"))
