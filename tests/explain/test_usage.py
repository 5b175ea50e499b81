"""What a proof used, and the proof without the rest."""

import random
import time
import unittest

from support import needs_e
from support.engine import checked, goal
from support.proofs import ProofTest, check, given, introduced, leaf, negation, skolemization, step
from support.trimming import cut_down

import proover
from proofguard.explain.tracing import Trace
from proofguard.explain.usage import Usage
from proofguard.search.methods import Search


def matches(outcome):
    return {each["name"]: each["matched"] for each in outcome.steps() if each["matched"]}


class Matched(ProofTest):
    def test_a_leaf_is_matched_by_its_content(self):
        problem = given("q", a1="p", a3="p => q")[0]
        proof = leaf("x", "axiom", "p", "a3") + leaf("y", "axiom", "q | ~ p", "a1")
        proof += leaf("g", "conjecture", "q", "goal") + negation("~ q", "g")
        outcome = self.good((problem, proof + step("f", "$false", "x", "y", "n")), profile="sound")
        self.assertEqual(matches(outcome), {"x": "a1", "y": "a3", "g": "c"})

    def test_a_clause_of_the_negation_is_matched_with_the_conjecture(self):
        proof = "cnf(x, negated_conjecture, p). cnf(y, negated_conjecture, ~ p)."
        problem = given("(p & q) => (p | r)")[0]
        outcome = check(problem, proof + step("f", "$false", "x", "y"))
        self.assertEqual(matches(outcome), {"x": "c", "y": "c"})

    def test_every_rule_of_a_nested_inference(self):
        problem, leaves = given(a="p", b="~ p")
        inner = "inference(rw, [status(thm)], [inference(spm, [status(thm)], [a]), b])"
        outcome = check(problem, leaves + step("f", "$false", inner, rule="cn"))
        self.assertEqual(self.finding(outcome, "f")["rules"], ["cn", "rw", "spm"])


class Trimming(unittest.TestCase):
    def trim(self, problem, proof, used, **options):
        outcome = check(problem, proof, exports=("trim",), **options)
        self.assertEqual(outcome.exit_code, 0, outcome.reason)
        notes = list(outcome.notes)
        text = outcome.exports()["trim"]
        self.assertEqual((outcome.used_axioms(), outcome.notes), (used, notes))
        again = check(cut_down("problem.p", used, problem), text, **options)
        self.assertEqual((again.exit_code, again.profile), (0, outcome.profile), again.reason)
        self.text = text
        return {each["name"]: each["parents"] for each in again.steps()}

    def test_dead_steps_and_idle_parents_go_in_both_profiles(self):
        problem, proof = given("?[X]: q(X)", a="?[Y]: p(Y)", idle="r", b="![X]: (p(X) => q(X))")
        proof += negation("![X]: ~ q(X)") + skolemization("k", "p(sk)", "a", "Y", "sk")
        proof += step("dead", "r | s", "idle") + step("s", "q(sk)", "dead", "k", "idle", "b")
        proof = "% Proof : problem.p\n" + proof + step("f", "$false", "s", "n", "a")
        for profile in ("auto", "sound"):
            left = self.trim(problem, proof, ["a", "b"], profile=profile)
            wanted = {"a": [], "b": [], "c": [], "n": ["c"], "k": ["a"]}
            self.assertEqual(left, {**wanted, "s": ["k", "b"], "f": ["s", "n"]})

    def test_the_text_is_the_proofs_own(self):
        problem, leaves = given(a="p", b="~ p", x="q", y="r")
        source = "inference(cn,[status(thm)],[ {}inference(rw,[],[{}]), /* ] */ b{} ]),['x.']"
        last = f"cnf( f ,plain, ($false), % x, y).\n  {source}).\n"
        log = "# a log\nfound it\n% SZS output start Proof\n{}% SZS output end Proof\ndone\n"
        proof = leaves + last.format("'x', ", "y:[bind(X,$fot(c))],a,x", ", y")
        self.trim(problem, log.format(proof), ["a", "b"])
        self.assertIn(last.format("", "a", ""), self.text)

    def test_a_parent_that_another_makes_needless(self):
        problem, proof = given(a="p & ~ p & q", b="q")
        self.trim(problem, proof + step("f", "$false", "b", "a"), ["a"])

    def test_an_axiom_behind_a_tautology_is_not_used(self):
        problem, proof = given("p | ~ p", a="q")
        proof += negation("~ (p | ~ p)") + step("t", "r | ~ r", "a") + step("f", "$false", "t", "n")
        self.assertEqual(list(self.trim(problem, proof, [])), ["c", "n", "f"])

    def test_a_parent_from_the_problem(self):
        problem = given(a="p", b="~ p", x="q")[0]
        left = self.trim(problem, step("f", "$false", "x", "a", "b"), ["a", "b"])
        self.assertEqual(left, {"f": ["a", "b"]})

    def test_a_wide_step(self):
        rules = {f"r{n}": f"p{n} => p{n + 1}" for n in range(150)}
        idle = {f"i{n}": f"p{n} => q{n}" for n in range(150)}
        problem, proof = given(start="p0", **idle, **rules, end="~ p150")
        proof += step("f", "$false", *idle, *rules, "start", "end")
        self.trim(problem, proof, ["start", *rules, "end"])

    def test_a_wide_step_with_equations(self):
        axioms = {f"{name}{n}": f"{name}{n} = {name}{n + 1}" for name in "ab" for n in range(6)}
        problem, proof = given(**axioms, yes="p(a0)", no="~ p(a6)")
        used = [*[f"a{n}" for n in range(6)], "yes", "no"]
        self.trim(problem, proof + step("f", "$false", *axioms, "yes", "no"), used)

    def test_a_definition_that_is_used_and_not_cited_stays(self):
        problem, proof = given(a="p & q", b="~ p")
        proof += introduced("d", "new <=> (p & q)") + introduced("e", "other <=> q")
        proof += step("s", "new", "a") + step("t", "~ new", "b") + step("f", "$false", "s", "t")
        self.assertEqual(
            list(self.trim(problem, proof, ["a", "b"])), ["a", "b", "d", "s", "t", "f"]
        )

    def test_a_definition_in_two_directions(self):
        problem, proof = given(a="p & q", b="~ p")
        proof += introduced("d", "new => (p & q)") + introduced("e", "(p & q) => new")
        proof += step("s", "new", "a", "e") + step("t", "~ new", "b", "d")
        self.trim(problem, proof + step("f", "$false", "s", "t"), ["a", "b"])

    def test_clauses_that_share_a_hidden_skolem_symbol(self):
        problem, proof = given(a="?[X]: (p(X) & q(X) & r(X))", b="![X]: ~ (p(X) & q(X))")
        proof += "".join(step(n, f"{n}(k)", "a", notes="status(esa)") for n in "pqr")
        left = self.trim(problem, proof + step("f", "$false", *"pqrb"), ["a", "b"])
        self.assertNotIn("r", left)

    def test_cases(self):
        problem, proof = given(a="p | q", b="~ p", x="r", d="~ q")
        proof += "fof(h, assumption, p, introduced(assumption, [], [])).\n"
        proof += step("no", "$false", "h", "x", "b")
        proof += step("s", "~ p", "no", "x", rule="neg", notes="status(thm), neg(discharge, [h])")
        left = self.trim(problem, proof + step("f", "$false", "a", "s", "d"), ["a", "b", "d"])
        self.assertEqual((left["no"], left["s"]), (["h", "b"], ["no"]))

    def test_cases_that_no_step_joins_stay_even_if_the_join_needs_none(self):
        problem, proof = given("p | ~ p")
        proof += step("goal", "p | ~ p", "c", rule="strip", notes="")
        proof += step("no", "~ (p | ~ p)", "goal", rule="negate", notes="")
        left = self.trim(problem, proof + step("f", "$false", "no"), [])
        self.assertEqual(list(left), ["c", "goal", "no", "f"])

    def test_an_axiom_that_only_names_distinct_objects(self):
        problem = given(one="![X,Y]: X = Y", idle="q", objects='p("a","b")')[0]
        self.trim(problem, step("f", "$false", "one"), ["one", "objects"])

    def test_a_typed_proof_keeps_the_declarations_that_it_needs(self):
        types = "tff(t, type, t: $tType). tff(p, type, p: t > $o). tff(q, type, q: $o).\n"
        axioms = "tff(a, axiom, ?[X:t]: p(X)). tff(b, axiom, ![X:t]: ~ p(X)). tff(x, axiom, q).\n"
        steps = step("s", "p(k)", "a", notes="status(esa)") + step("f", "$false", "s", "x", "b")
        proof = f"{types}tff(k, type, k: t).\n{axioms}{steps.replace('fof', 'tff')}"
        left = self.trim(types + axioms, proof, ["a", "b"])
        self.assertEqual(list(left), ["t", "p", "k", "a", "b", "s", "f"])

    @needs_e
    def test_where_e_decides(self):
        problem, proof = given(a="![X]: p(X)", b="~ p(c)", x="q")
        self.trim(problem, proof + step("f", "$false", *"abx"), ["a", "b"], backend="e")

    def test_only_a_good_proof_has_used_axioms(self):
        problem, proof = given(a="p")
        self.assertEqual(check(problem, proof + step("f", "$false", "a")).used_axioms(), [])

    def test_without_time_all_that_is_cited_counts(self):
        problem, proof = given(a="p", b="~ p", x="q", dead="r")
        proof = checked((problem, proof + step("f", "$false", *"abx")), keep_evidence=True).proof
        usage = Usage(proof, time.monotonic() - 1)
        self.assertEqual((usage.axioms(), usage.needs.is_late), (["a", "b", "x"], True))


class Tracing(unittest.TestCase):
    def test_what_it_keeps_of_random_clauses_is_enough(self):
        chance, cuts = random.Random(1), 0
        atoms = ["p", "q", "r", "s(a)", "s(b)", "a = b", "b = c", "a = c"]
        for _ in range(40):
            clauses = [
                " | ".join(chance.choice(["", "~ "]) + each for each in chance.sample(atoms, size))
                for size in chance.choices([1, 2, 3], [1, 8, 12], k=28)
            ]
            question = goal("$false", *clauses)
            for evidence in Search().evidence(question, 2, proover.FOREVER):
                trace = Trace(question, evidence, proover.FOREVER)
                premises, smaller = trace.premises, trace.evidence
                rest = question._replace(premises=tuple(premises))
                self.assertTrue(list(Search().evidence(rest, 2, proover.FOREVER)), clauses)
                self.assertLessEqual(len(smaller.lemmas), len(evidence.lemmas))
                cuts += len(premises) < len(clauses)
        self.assertGreater(cuts, 15)
