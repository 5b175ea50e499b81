"""Sources, names and last steps as other provers write them, and what the reasons say."""

from itertools import permutations

from support.dialect_cases import DRODI, changed
from support.proofs import BAD, UNDECIDED, ProofTest, beside, check, given, leaf, negation, step


class Sound(ProofTest):
    profiles = ("sound",)


class Sources(Sound):
    def test_a_name_that_the_problem_repeats(self):
        problem = "fof(a, axiom, p). fof(a, axiom, ~ p)."
        leaves = leaf("a", "axiom", "p") + leaf("a", "axiom", "~ p")
        self.good((problem, leaves + step("end", "$false", "a", "a")))
        thrice = leaves + leaf("a", "axiom", "p") + step("end", "$false", "a", "a")
        self.bad((problem, thrice), "a", "has the same name")

    def test_each_namesake_may_follow_the_step_that_cites_it(self):
        lines = [leaf("a", "axiom", "p"), leaf("a", "axiom", "~ p"), step("b", "$false", "a", "a")]
        for order in permutations(lines):
            self.good(("fof(a, axiom, p). fof(a, axiom, ~ p).", "".join(order)))

    def test_one_of_the_alternatives_is_enough(self):
        def case(*parents):
            sources = ", ".join(f"inference(r, [status(thm)], [{each}])" for each in parents)
            return beside(f"fof(s, plain, p, [{sources}]).\n", a="p & q", b="q")

        self.good(case("b", "a"))
        self.bad(case("b", "always"), "s", "does not follow")

    def test_an_alternative_may_be_a_leaf_or_lead_in_a_circle(self):
        good, circular = "inference(r, [status(thm)], [a])", "inference(r, [status(thm)], [t])"
        bad, given_one = "inference(r, [status(thm)], [always])", "file('x.p', b)"
        for formula, sources in (
            ("p", (given_one, good)),
            ("r", (bad, given_one)),
            ("p", (circular, good)),
        ):
            for order in (sources, sources[::-1]):
                steps = f"fof(s, plain, {formula}, [{', '.join(order)}]).\n"
                self.good(beside(steps + step("t", formula, "s"), a="p & q", b="r"))
        steps = f"fof(s, plain, p, [{circular}, {circular}]).\n" + step("t", "p", "s")
        self.bad(beside(steps), "t", "is on a cycle")

    def test_vague_sources(self):
        for source in ("unknown", "input"):
            self.good(beside(f"fof(s, axiom, p, {source}).\n", a="p & q"))
            self.undecided(beside(f"fof(s, plain, q, {source}).\n", a="p"), "s", "not established")

    def test_plainly_false(self):
        problem, leaves = given(a="p", b="~ p")
        for last in ("~ $true", "$false | $false"):
            self.good((problem, leaves + step("end", last, "a", "b")))
        self.expect(BAD, (problem, leaves + step("end", "p & ~ p", "a", "b")), "derives $false")

    def test_distinct(self):
        self.good(beside(step("s", "m != k", "a"), a="$distinct(k,l,m)"))
        self.bad(beside(step("s", "n != k", "a"), a="$distinct(k,l,m) & p(n)"), "s", "not follow")

    def test_spass_own_format_is_named(self):
        log = "SPASS V 3.9\nSPASS beiseite: Proof found.\n1[0:Inp] ||  -> p*.\n"
        self.unreadable((given(a="p")[0], log), "SPASS's own output")


class Reasons(Sound):
    def test_a_skolemization_marked_thm(self):
        case = beside(step("s", "p(e)", "a", rule="skolemize"), a="?[X]: p(X)")
        self.assertIn("means esa", self.good(case).notes[0])
        case = beside(step("s", "p(k)", "a", rule="skolemize"), a="?[X]: p(X)", b="q(k)")
        self.bad(case, "s", "wants the status esa")

    def test_one_of_two_conjectures(self):
        problem, leaves = given("p", a="p")
        proof = leaves + negation("~ p") + step("end", "$false", "n", "a")
        case = problem + "fof(d, conjecture, q).", proof
        self.bad(case, "n", "only the conjunction may be negated")
        self.bad(changed(case, "fof(n,", "cnf(n,"), "n", "only the conjunction may be negated")


class Strict(ProofTest):
    profiles = ("strict",)
    HEADER = "% Proof : problem.p\n"

    def certificate(self):
        problem, leaves = given("p", a="p")
        return problem, self.HEADER + leaves + negation("~ p") + step("end", "$false", "n", "a")

    def test_a_leaf_from_another_file(self):
        self.good(self.certificate())
        case = changed(self.certificate(), "file('problem.p', a)", "file('other.p', a)")
        self.undecided(case, "a", "a leaf from another file, other.p")
        self.good(case, profile="sound")

    def test_a_negation_with_the_role_plain(self):
        case = changed(self.certificate(), "n, negated_conjecture", "n, plain")
        self.undecided(case, "n", "the role plain on the negation")
        self.good(case, profile="sound")

    def test_a_header_over_a_dialect_also_gets_the_verdict_of_sound(self):
        case = DRODI[0], self.HEADER + DRODI[1]
        self.expect(BAD, case, "; --profile sound accepts the proof", profile="auto")
        flawed = changed(case, "[f6, f3]", "[f6, f2]")
        self.expect(BAD, flawed, "--profile sound rejects the proof, at step f7", profile="auto")
        clausal = changed(self.certificate(), "fof(end", "cnf(end")
        self.expect(UNDECIDED, clausal, "--profile sound accepts the proof", profile="auto")

    def test_a_certificate_and_an_explicit_profile_do_not(self):
        one_breach = changed(self.certificate(), "status(thm)", "")
        for case, profile in ((one_breach, "auto"), (DRODI, "strict")):
            outcome = check(*case, profile=profile)
            self.assertEqual(outcome.exit_code, BAD)
            self.assertNotIn("; --profile sound accepts", outcome.reason)
