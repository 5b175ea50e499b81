"""Skolemization, Skolem axioms, definitions, and the ledger that they share."""

from support.proofs import ProofTest, beside, introduced, skolemization, step, unannotated

LEFT_OUT = "leaves out a variable"


def skolemized(parent, result, variable, term, **axioms):
    return beside(skolemization("s", result, "a", variable, term), a=parent, **axioms)


class Skolemization(ProofTest):
    def test_existentials_in_effect(self):
        for parent, result, term in (
            ("![X]: ?[Y]: r(X,Y)", "![Z]: r(Z,sk(Z))", "sk(X)"),
            ("~ ?[X]: ![Y]: r(X,Y)", "~ ?[X]: r(X,sk(X))", "sk(X)"),
            ("(![Y]: p(Y)) => q", "p(sk) => q", "sk"),
            ("q <= ![Y]: p(Y)", "q <= p(sk)", "sk"),
            ("q ~| ![Y]: p(Y)", "q ~| p(sk)", "sk"),
            ("q ~& ![Y]: p(Y)", "q ~& p(sk)", "sk"),
            ("(![Z]: p(Z)) | ?[Y]: p(Y)", "(![Z]: p(Z)) | p(sk)", "sk"),
            ("![X]: ?[Z,Y]: r(X,Y,Z)", "![X]: ?[Z]: r(X,sk(X),Z)", "sk(X)"),
            ("![X]: ?[Y]: q", "![X]: q", "sk(X)"),
            ("![X,Z]: ?[Y]: r(X,Y,Z)", "![X,Z]: r(X,sk(Z,X),Z)", "sk(Z,X)"),
        ):
            outcome = self.good(skolemized(parent, result, "Y", term))
            self.assertEqual(self.finding(outcome, "s")["justification"], "extension")

    def test_never_under_an_equivalence(self):
        for connective in ("<=>", "<~>"):
            for quantifier in "!?":
                parent = f"({quantifier}[Y]: p(Y)) {connective} q"
                case = skolemized(parent, f"p(sk) {connective} q", "Y", "sk")
                self.bad(case, "s", "Y, which is no existential", profile="strict")
        parent = "![X]: ((?[Y]: p(Y)) <=> q(X))"
        case = skolemized(parent, "![X]: (p(sk) <=> (q(X) & ok))", "Y", "sk")
        self.undecided(case, "s", "not established", profile="sound")

    def test_the_older_annotation(self):
        for term in ("sk(X)", "$fot(sk(X))"):
            notes = f"bind(Y, {term}), new_symbols(skolem, [sk]), skolemized(Y), status(esa)"
            steps = step("s", "![X]: r(X,sk(X))", "a", rule="skolemize", notes=notes)
            self.good(beside(steps, a="![X]: ?[Y]: r(X,Y)"))

    def test_one_term_replaces_one_binder(self):
        parent = "(?[Y]: p(Y)) & ?[Y]: q(Y)"
        self.good(skolemized(parent, "p(sk) & ?[Y]: q(Y)", "Y", "sk"))
        self.good(skolemized(parent, "(?[Y]: p(Y)) & q(sk)", "Y", "sk"))
        both = skolemized(parent, "p(sk) & q(sk)", "Y", "sk")
        self.bad(both, "s", "is not its parent a with its Skolem term put in", profile="strict")
        self.undecided(both, "s", "not established", profile="sound")

    def test_arguments_are_the_free_variables_or_the_universals(self):
        self.good(
            skolemized("![X,Z]: ?[Y]: r(X,Y)", "![X,Z]: r(X,sk(X))", "Y", "sk(X)"), profile="sound"
        )
        parent = "![X]: ?[Z,Y]: r(Z,Y)"
        self.good(skolemized(parent, "![X]: ?[Z]: r(Z,sk(Z))", "Y", "sk(Z)"), profile="sound")
        self.good(skolemized(parent, "![X]: ?[Z]: r(Z,sk(X))", "Y", "sk(X)"))
        self.bad(skolemized(parent, "![X]: ?[Z]: r(Z,sk)", "Y", "sk"), "s", LEFT_OUT)

    def test_arguments_are_bare_variables(self):
        parent = "![X,Z]: ?[Y]: r(X,Y,Z)"
        for term in ("sk(X)", "sk(X,X)", "sk(X,f(Z))"):
            self.bad(skolemized(parent, f"![X,Z]: r(X,{term},Z)", "Y", term), "s", LEFT_OUT)

    def test_an_existential_under_a_negation_is_an_argument(self):
        self.bad(skolemized("~ ?[X]: ![Y]: r(X,Y)", "~ ?[X]: r(X,sk)", "Y", "sk"), "s", LEFT_OUT)

    def test_a_shadowed_universal_is_not_covered_by_its_namesake(self):
        parent = "![X]: ?[Z]: (Z = X & ![X]: ?[Y]: r(X,Y,Z))"
        result = "![X]: ?[Z]: (Z = X & ![X]: r(X,sk(X),Z))"
        self.bad(skolemized(parent, result, "Y", "sk(X)"), "s", LEFT_OUT)

    def test_arguments_are_in_scope(self):
        case = skolemized("?[Y]: ![X]: r(X,Y)", "![X]: r(X,sk(X))", "Y", "sk(X)")
        self.bad(case, "s", "X in its Skolem term, which is no variable in scope")

    def test_no_capture(self):
        parent = "![X]: ?[Y]: (r(X,Y) & ?[X]: ~ r(X,Y))"
        self.good(skolemized(parent, "![X]: (r(X,sk(X)) & ?[Z]: ~ r(Z,sk(X)))", "Y", "sk(X)"))
        captured = skolemized(parent, "![X]: (r(X,sk(X)) & ?[X]: ~ r(X,sk(X)))", "Y", "sk(X)")
        self.bad(captured, "s", "with its Skolem term put in", profile="strict")
        self.undecided(captured, "s", "the Skolemization that it describes", profile="sound")

    def test_several_at_once(self):
        def case(inner):
            notes = f"status(esa), skolemize(Z, {inner}), skolemize(Y, f(X))"
            steps = step("s", f"![X]: r(f(X),{inner})", "a", rule="skolemize", notes=notes)
            return beside(steps, a="![X]: ?[Y]: (p(X,Y) & ?[Z]: r(Y,Z))")

        self.good(case("g(X)"), profile="sound")
        self.bad(case("g"), "s", LEFT_OUT, profile="sound")
        self.bad(case("f(X)"), "s", "introduces it too", profile="sound")


class Ledger(ProofTest):
    def test_a_new_symbol_has_no_fixed_meaning(self):
        for term in ("1", '"a"', "$true", "$sum"):
            self.bad(skolemized("?[Y]: p(Y)", f"p({term})", "Y", term), "s", "a fixed meaning")

    def test_it_is_nowhere_in_the_problem(self):
        problem, proof = skolemized("?[Y]: p(Y)", "p(sk)", "Y", "sk")
        for unused in ("axiom, q('sk')", "conjecture, q(sk)"):
            case = problem + f"fof(unused, {unused}).", proof
            self.bad(case, "s", "sk, which is not new: it occurs in the problem")

    def test_it_is_introduced_once(self):
        steps = skolemization("s", "p(sk)", "a", "Y", "sk") + skolemization(
            "t", "q(sk)", "b", "Y", "sk"
        )
        self.bad(beside(steps, a="?[Y]: p(Y)", b="?[Y]: q(Y)"), "t", "introduces it too")

    def test_it_is_not_in_its_own_parent(self):
        steps = step("i", "?[Y]: r(sk,Y)", "a") + skolemization("s", "r(sk,sk)", "i", "Y", "sk")
        self.bad(beside(steps, a="![X]: ?[Y]: r(X,Y)"), "s", "would depend on itself")

    def test_dependencies_have_no_cycle(self):
        steps = ""
        for one, other in ("fg", "gh", "hf"):
            steps += step(f"i{one}", f"?[Y]: r({other},Y)", "a")
            steps += skolemization(f"s{one}", f"r({other},{one})", f"i{one}", "Y", one)
        self.bad(beside(steps, a="![X]: ?[Y]: r(X,Y)"), "sh", "would depend on itself")

    def test_it_may_occur_in_unrelated_steps(self):
        steps = step("before", "q(sk)", "b") + skolemization("s", "p(sk)", "a", "Y", "sk")
        self.good(beside(steps + step("after", "q(sk)", "b"), a="?[Y]: p(Y)", b="![X]: q(X)"))

    def test_all_kinds_of_extension_share_it(self):
        axioms = {"a": "?[Y]: p(Y)", "b": "q(k)"}
        definition = introduced("d", "sk = k")
        annotated = skolemization("s", "p(sk)", "a", "Y", "sk")
        self.bad(
            beside(annotated + definition, **axioms), "s", "introduces it too", profile="sound"
        )
        hidden = unannotated("s", "p(sk)", "a")
        self.undecided(
            beside(hidden + definition, **axioms), "s", "not established", profile="sound"
        )


class Definitions(ProofTest):
    profiles = ("sound",)

    def test_each_form(self):
        for formula in (
            "![X,Y]: (d(Y,X) <=> r(X,Y))",
            "![X,Y]: (d(X,Y) <=> p(X))",
            "(![X]: p(X)) <=> ~ $spl1",
            "![X]: (d(X) => p(X))",
            "![X]: (p(X) => d(X))",
            "![X]: (p(X) | r(X,X) | ~ d(X))",
            "![X]: f(X) = g(X,k)",
            "g(k,k) = e",
        ):
            outcome = self.good(beside(introduced("d", formula), a="p(g(k,k)) | r(k,k)"))
            self.assertEqual(self.finding(outcome, "d")["justification"], "extension")

    def test_what_is_no_definition(self):
        for formula in (
            "![X]: (p(X) <=> r(X,X))",
            "![X]: (d <=> p(X))",
            "![X]: (d(X,X) <=> p(X))",
            "![X,Y]: (d(g(X,Y)) <=> p(X))",
            "![X]: e = g(X,X)",
            "d & p(k)",
            "e != k",
            "?[X]: (d(X) <=> ~ p(X)) & p(k)",
            "$less(k,k) <=> p(k)",
            "1 = k",
        ):
            case = beside(introduced("d", formula), a="p(g(k,k)) | r(k,k)")
            self.undecided(case, "d", "")

    def test_no_circle(self):
        case = beside(introduced("d", "![X]: (d(X) <=> ~ d(f(X)))"), a="p(f(k))")
        self.undecided(case, "d", "would depend on itself")
        steps = introduced("d", "one <=> ~ two", notes="new_symbols(naming, [one])")
        steps += introduced("e", "two <=> one", notes="new_symbols(naming, [two])")
        self.undecided(beside(steps), "e", "would depend on itself")

    def test_only_once(self):
        steps = introduced("d", "name <=> ok") + introduced("e", "name <=> ~ ok")
        self.undecided(beside(steps), "e", "neither valid, nor a definition")

    def test_one_direction_stands_for_the_equivalence(self):
        steps = introduced("d", "![X]: (p(X) | ~ d(X))")
        self.good(beside(steps + step("s", "d(k)", "a", "d"), a="p(k)"))
        self.bad(beside(steps + step("s", "![X]: d(X)", "a", "d"), a="p(k)"), "s", "not follow")


class SkolemAxioms(ProofTest):
    profiles = ("sound",)

    def axiom(self, formula):
        return beside(introduced("d", formula), a="r(k,k,k)")

    def test_axioms(self):
        self.good(self.axiom("![X]: ((?[Y]: r(X,Y,k)) => r(X,sk(X),k))"))
        self.good(self.axiom("![X,U]: ((?[Y,Z]: r(X,Y,Z)) => r(X,f(U,X),g(X,U)))"))
        self.good(self.axiom("(?[Y,Z]: r(k,Y,Z)) => ?[Z]: r(k,sk,Z)"))

    def test_what_is_no_skolem_axiom(self):
        for formula in (
            "![X]: ((?[Y]: r(X,Y,k)) => r(X,sk,k))",
            "![X]: ((?[Y]: r(X,Y,k)) => r(X,k,k))",
            "(?[Y,Z]: r(k,Y,Z)) => r(k,sk,sk)",
            "(?[Y]: r(sk,Y,k)) => r(sk,sk,k)",
            "(?[Y]: r(k,Y,k)) => r(sk,k,k)",
        ):
            self.undecided(self.axiom(formula), "d", "not established")

    def test_the_universals_in_scope_justify_no_axiom(self):
        steps = skolemization("s", "?[X]: r(X,sk)", "a", "Y", "sk")
        steps += step("t", "![X]: ((?[Y]: r(X,Y)) => r(X,sk))", "s")
        self.bad(beside(steps, a="?[X,Y]: r(X,Y)"), "t", "does not follow")
