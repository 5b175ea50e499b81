"""The certificate rules. Each proof here is sound, so the sound profile accepts it."""

from support.proofs import (
    STRICT_ONLY,
    ProofTest,
    beside,
    introduced,
    leaf,
    negation,
    skolemization,
    step,
)

SKOLEM = "status(esa), new_symbols(skolem, [sk]), skolemize(Y, sk)"


class StrictTest(ProofTest):
    def breaks(self, case, name, cause):
        self.good(case, profile="sound")
        self.assertIn(STRICT_ONLY, self.bad(case, name, cause, profile="strict").reason)

    def is_left_open(self, case, cause):
        self.good(case, profile="sound")
        self.assertIn(STRICT_ONLY, self.undecided(case, "s", cause, profile="strict").reason)


class AnyStep(StrictTest):
    def test_has_a_source(self):
        self.breaks(beside("fof(s, axiom, ok).\n"), "s", "has no source")
        self.breaks(beside("fof(s, axiom, ok, unknown).\n"), "s", "has no source")

    def test_has_no_free_variable(self):
        self.breaks(beside(step("s", "p(X)", "a"), a="![X]: p(X)"), "s", "the free variable X")

    def test_has_steps_as_parents(self):
        problem, proof = beside(step("s", "p", "a"))
        self.breaks((problem + "fof(a, axiom, p).", proof), "s", "a, which is not a step")
        self.breaks(beside(step("s", "ok", "always", "theory(equality)")), "s", "not a step")


class Leaf(StrictTest):
    def test_cites_a_file_and_a_name(self):
        self.breaks(beside("fof(s, axiom, ok, file('problem.p')).\n"), "s", "file(path, name)")
        self.breaks(beside(leaf("s", "axiom", "ok", "other")), "s", "which is not in the problem")

    def test_has_the_same_role(self):
        problem, proof = beside(leaf("s", "axiom", "p"))
        self.breaks((problem + "fof(s, lemma, p).", proof), "s", "has the role axiom")

    def test_is_alpha_equivalent(self):
        for changed in ("q & p", "~ ~ (p & q)", "p & q & q", "p"):
            case = beside(leaf("s", "axiom", changed, "a"), a="p & q")
            self.breaks(case, "s", "differs from the problem's formula a")
        self.breaks(beside(leaf("s", "axiom", "b = a", "a"), a="a = b"), "s", "differs")
        self.breaks(beside(leaf("s", "axiom", "ok", "never")), "s", "differs")

    def test_has_any_name_and_may_come_twice(self):
        self.good(beside(leaf("s", "axiom", "ok", "always") + leaf("t", "axiom", "ok", "always")))


class Derived(StrictTest):
    def test_states_one_status(self):
        self.breaks(beside(step("s", "ok", "always", notes="")), "s", "states no status")
        self.breaks(beside("fof(s, plain, ok, always).\n"), "s", "states no status")
        two = step("s", "ok", "always", notes="status(thm), status(esa)")
        self.breaks(beside(two), "s", "more than one status")
        self.good(beside(step("s", "ok", "always", notes="status(thm), status(thm)")))

    def test_has_a_derived_role(self):
        for role in ("axiom", "conjecture"):
            self.breaks(
                beside(step("s", "ok", "always", role=role)), "s", f"yet has the role {role}"
            )

    def test_any_other_rule_has_thm(self):
        self.breaks(beside(step("s", "ok", "always", notes="status(esa)")), "s", "needs thm")

    def test_other_notes_are_ignored(self):
        notes = "new_symbols(herbrand, [m]), status(thm), description('x')"
        self.good(beside(step("s", "p(m)", "a", notes=notes), a="![X]: p(X)"))


class Negation(StrictTest):
    def test_its_rule_and_status(self):
        self.breaks(beside(negation("~ q", notes="status(thm)"), "q"), "n", "needs cth")
        self.breaks(beside(negation("~ q", rule="assume_negation"), "q"), "n", "needs thm")
        other = negation("~ q", rule="assume_negation", notes="status(thm)", role="plain")
        self.breaks(beside(other, "q"), "n", "cites the conjecture, which only its negation may")

    def test_the_conjecture_is_its_only_parent(self):
        self.breaks(beside(negation("~ q", "c", "always"), "q"), "n", "exactly one parent")
        self.breaks(beside(negation("~ q", "a"), "q", a="~ q"), "n", "is not the conjecture")


class Skolemization(StrictTest):
    def case(self, notes=SKOLEM, rule="skolemize", result="p(sk)", parents=("a",), **axioms):
        steps = step("s", result, *parents, rule=rule, notes=notes)
        return beside(steps, **{"a": "?[Y]: p(Y)", **axioms})

    def test_annotations_come_in_any_order(self):
        self.good(self.case("skolemize(Y, sk), new_symbols(skolem, [sk]), status(esa)"))

    def test_its_rule_status_and_parent(self):
        self.breaks(self.case(rule="skolemise"), "s", "needs thm")
        self.breaks(self.case(SKOLEM.replace("esa", "sab")), "s", "needs esa")
        self.breaks(self.case(parents=("a", "always")), "s", "exactly one parent")

    def test_it_declares_its_one_symbol(self):
        for declaration in ("skolem, []", "skolem, [other]", "skolem, [sk, other]", "naming, [sk]"):
            notes = f"status(esa), new_symbols({declaration}), skolemize(Y, sk)"
            self.breaks(self.case(notes), "s", "must declare the head of its Skolem term")

    def test_it_names_one_variable(self):
        self.breaks(self.case("status(esa), new_symbols(skolem, [sk])"), "s", "must name one")
        self.breaks(self.case(SKOLEM + ", skolemize(Z, sk)"), "s", "must name one")
        self.breaks(self.case(SKOLEM.replace("Y", "Z")), "s", "Z, which is no existential")

    def test_the_name_is_new_at_any_arity(self):
        self.breaks(self.case(b="q(sk(k))"), "s", "a name that is in use")
        self.breaks(self.case(b="sk"), "s", "a name that is in use")
        steps = skolemization("t", "p(sk)", "a", "Y", "sk")
        steps += skolemization("s", "![X]: r(X,sk(X))", "b", "Y", "sk(X)")
        self.breaks(beside(steps, a="?[Y]: p(Y)", b="![X]: ?[Y]: r(X,Y)"), "s", "in use")

    def test_it_states_exactly_the_recomputed_formula(self):
        self.breaks(
            self.case(result="~ ~ p(sk)"), "s", "is not its parent a with its Skolem term put in"
        )
        self.breaks(
            self.case(result="p(sk) | q"), "s", "is not its parent a with its Skolem term put in"
        )

    def test_it_never_passes_as_a_consequence(self):
        self.breaks(self.case(a="![Y]: p(Y)"), "s", "no existential")
        self.breaks(self.case(result="?[Y]: p(Y)"), "s", "with its Skolem term put in")
        of_conjecture = self.case(result="~ q", parents=("c",), conjecture="q")
        self.breaks(of_conjecture, "s", "cites the conjecture")


class Silence(StrictTest):
    def test_other_sound_skolem_arguments(self):
        for term in ("sk(X)", "sk(X,Z,k)", "sk(X,Z,Z)"):
            steps = skolemization("s", f"![X,Z]: r(X,{term})", "a", "Y", term)
            self.is_left_open(beside(steps, a="![X,Z]: ?[Y]: r(X,Y)"), "other than the universals")

    def test_cnf(self):
        clause = "cnf(s, plain, p(X), inference(r, [status(thm)], [a])).\n"
        self.is_left_open(beside(clause, a="![X]: p(X)"), "uses cnf")

    def test_nested_inferences(self):
        nested = step("s", "ok", "inference(r, [status(thm)], [always])")
        self.is_left_open(beside(nested), "a nested source")

    def test_introduced(self):
        self.is_left_open(beside(introduced("s", "name <=> ok")), "introduced(...)")

    def test_other_roles(self):
        self.is_left_open(beside(step("s", "ok", "always", role="lemma")), "the role lemma")
        case = beside(step("s", "ok", "always", role="negated_conjecture"))
        self.is_left_open(case, "without being the negation")

    def test_a_flaw_there_is_still_a_flaw(self):
        self.bad(beside(step("s", "q", "always", role="lemma")), "s", "does not follow")

    def test_no_extension_is_proposed(self):
        nested = step("s", "p(sk)", "inference(skolemize, [status(esa)], [a])")
        case = beside(nested, a="?[Y]: p(Y)")
        self.good(case, profile="sound")
        outcome = self.undecided(case, "s", "a nested source", profile="strict")
        self.assertIsNotNone(self.finding(outcome, "s")["countermodel"])
