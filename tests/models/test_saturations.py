"""A saturation is good if the problem and its clauses have a finite model together."""

from time import monotonic
from unittest import mock

from support.models import TWO, ModelTest, axioms, declared, model
from support.proofs import BAD, GOOD, UNDECIDED, UNREADABLE, check

from proofguard.checking.answer.verify import verify
from proofguard.request import Request
from proofguard.search.countermodels import encoding

SWAP = axioms("![X]: f(X) != X", "?[X]: p(X)", conjecture="![X]: p(X)")
PETS = declared("pet: $tType", "kid: $tType", "owns: (kid * pet) > $o", "rex: pet") + axioms(
    "![K:kid]: ?[P:pet]: (owns(K,P) & P != rex)", "![K:kid,L:kid]: K = L", "a != b", language="tff"
)
INFINITE = axioms("![X]: s(X) != z", "![X,Y]: (s(X) = s(Y) => X = Y)")


def block(text):
    return f"% SZS output start Saturation.\n{text}% SZS output end Saturation.\n"


def saturation(*clauses):
    return block("".join(f"cnf(u{n},axiom,{each}).\n" for n, each in enumerate(clauses)))


class Verdicts(ModelTest):
    def test_a_model_of_both(self):
        outcome = self.good(SWAP, saturation("f(X) != X", "p(sK0)", "~p(sK1)", "sK0 != f(sK1)"))
        self.assertEqual(outcome.established, "CounterSatisfiable")
        self.assertIn("not checked to be saturated", str(outcome.notes))
        found = outcome.record()["model"]
        self.assertEqual(found["saturation"], {"clauses": 4, "flipped": [], "satisfied": True})
        self.assertEqual(len(found["sorts"][0]["elements"]), 3)  # the problem alone needs two
        self.assertEqual([table["name"] for table in found["functions"]], ["f"])

    def test_it_needs_the_claim(self):
        self.good(SWAP, saturation(), claim="any")
        self.undecided(SWAP, saturation("$false"), "--claim model", claim="refutation")

    def test_clauses_in_another_syntax_are_not_taken_for_none(self):
        self.undecided(SWAP, block("1. f(X) = X [input]\n"), "no saturation in TPTP syntax")
        self.good(SWAP, block("% nothing\n/* is\nleft */\n"))

    def test_what_is_refuted(self):
        theorem = axioms("![X]: p(X)", conjecture="p(a)")
        self.bad(theorem, saturation("p(X)"), "is a theorem")
        self.bad(axioms("p", "~p"), saturation(), "unsatisfiable")
        self.bad(SWAP, saturation("p(X)", "~p(f(a))"), "clauses contradict")

    def test_a_formula_that_need_not_hold_refutes_nothing(self):
        self.undecided(axioms("p") + "fof(u,unknown,~p).", saturation("p"), "no finite model")

    def test_the_problem_alone(self):
        outcome = check(SWAP, saturation("f(X) = X"), claim="model")
        self.assertEqual(
            (outcome.exit_code, outcome.established), (UNDECIDED, "CounterSatisfiable")
        )
        self.assertFalse(outcome.record()["model"]["saturation"]["satisfied"])

    def test_flipped_predicates(self):
        flip = 'globally flip the polarity of every occurrence of predicate "p"\n'
        updates = block(flip).replace("Saturation", "Definitions and Model Updates")
        problem, clauses = axioms("p(a)"), saturation("~p(a)")
        outcome = self.good(problem, clauses + updates)
        self.assertEqual(outcome.record()["model"]["saturation"]["flipped"], ["p"])
        self.assertEqual(check(problem, clauses, claim="model").exit_code, UNDECIDED)

    def test_only_the_engine_says_good(self):
        for name in ("accept", "saturations"):
            with mock.patch(f"proofguard.models.{name}.refutes", return_value=False):
                self.assertEqual(check(SWAP, saturation(), claim="model").exit_code, UNDECIDED)

    def test_a_cut_file(self):
        self.expect(UNREADABLE, SWAP, saturation("p(a)", "p(b)")[:-40], "truncated")


class Sorts(ModelTest):
    def test_clauses_without_sorts_or_declarations(self):
        outcome = self.good(PETS, saturation("owns(X0,sK0(X0))", "rex != sK0(X0)", "a != b"))
        sizes = {each["name"]: len(each["elements"]) for each in outcome.record()["model"]["sorts"]}
        self.assertEqual(sizes, {"kid": 1, "pet": 2, "$i": 2})

    def test_an_equation_that_shows_no_sort(self):
        outcome = self.good(PETS, saturation("X0 = X1", "a != b"))
        self.assertIn("u0 shows no sort", str(outcome.notes))

    def test_such_an_equation_does_not_excuse_its_clause(self):
        self.bad(PETS, saturation("X0 != X1 | a = b", "a != b"), "clauses contradict")
        problem = declared("r: ($i * $i) > $o") + axioms("![X,Y]: ~ r(X,Y)", "a != b")
        outcome = check(problem, saturation("r(X,Y) | X = Y"), claim="model")
        self.assertEqual((outcome.exit_code, outcome.established), (UNDECIDED, "Satisfiable"))

    def test_only_a_real_mark_makes_a_clause_final(self):
        marked = "cnf(u, axiom, p, unknown, ['final']).\n"
        self.good(axioms("p"), block(marked + "cnf(v, axiom, ~ q). cnf(w, axiom, q).\n"))
        for text in (
            "cnf(u, axiom, p). % ['final']).\ncnf(v, axiom, ~ p).\n",
            "cnf(u, axiom, p | '[final]).').\ncnf(v, axiom, $false).\n",
            marked + "cnf(v, axiom, ~ p, unknown, [proof, 'final']).\n",
            marked + "cnf(v, axiom, ~ p, % cnf(u,\n unknown, ['final']).\n",
        ):
            self.bad(axioms("p"), block(text), "clauses contradict")
        self.bad(axioms("p"), marked + saturation("$false").replace("u0", "v"), "contradict")

    def test_a_final_clause_counts_whatever_its_role(self):
        text = block("cnf(u, conjecture, ~ p, unknown, ['final']).\n")
        outcome = check(axioms("p"), text, claim="model")
        self.assertEqual((outcome.exit_code, outcome.established), (UNDECIDED, "Satisfiable"))

    def test_an_ill_typed_clause(self):
        self.undecided(PETS, saturation("owns(rex,rex)"), "u0 is ill-typed")

    def test_numbers(self):
        problem = declared("n: $int") + axioms("$less(0,n)", language="tff")
        self.undecided(problem, saturation("$less(0,n)"), "arithmetic")
        self.bad(problem + axioms("$less(n,1)", language="tff"), saturation(), "unsatisfiable")


class Derivations(ModelTest):
    PROBLEM = "cnf(a,axiom,~ripe(X) | red(X)).\ncnf(b,axiom,ripe(plum)).\n"
    LEAVES = PROBLEM.replace(").\n", ",file('problem.p')).\n")

    def derived(self, formula, parents="a,b"):
        source = f"inference(spm,[status(thm)],[{parents}])"
        return block(f"{self.LEAVES}cnf(c,plain,{formula},{source},['final']).\n")

    def test_only_the_final_clauses_count(self):
        outcome = self.good(self.PROBLEM, self.derived("red(plum)"))
        self.assertEqual(outcome.record()["model"]["saturation"]["clauses"], 1)

    def test_a_flawed_step(self):
        outcome = self.bad(self.PROBLEM, self.derived("red(X)"), "step c", "does not follow")
        self.assertEqual(outcome.claim, "model")

    def test_an_excerpt(self):
        outcome = self.good(self.PROBLEM, self.derived("red(plum)", "c_0_7"))
        self.assertIn("c_0_7, which is not printed", str(outcome.notes))


class Limits(ModelTest):
    def test_only_infinite_models(self):
        with mock.patch.object(encoding, "MOST_WEIGHT", 5000):
            self.undecided(INFINITE, saturation(), "sizes 1 to", "memory", backend="replay")

    def test_the_time_limit_gives_a_reason(self):
        request = Request("s", "p", proof_text=saturation(), problem_text=INFINITE, claim="model")
        outcome = verify(request, monotonic() + 0.1)
        self.assertEqual(outcome.exit_code, UNDECIDED)
        self.assertIn("was not decided within the time", outcome.reason)


class Writing(ModelTest):
    def written(self, problem, text):
        outcome = check(problem, text, claim="model", exports=("model",))
        self.assertEqual(outcome.exit_code, GOOD, outcome.reason)
        written = outcome.exports()["model"]
        self.assertEqual(self.good(problem, written).established, outcome.established)
        return written

    def test_the_file_verifies(self):
        booleans = declared("g: $o > $i") + axioms("g($true) != g(q)", language="tff")
        for problem in (SWAP, PETS, booleans, axioms("p", "~q"), axioms("p(1)", "~p(2)", "'a b'")):
            self.written(problem, saturation())

    def test_names_that_the_problem_has(self):
        self.written(axioms('p("2") & p("1") & ~p(e1) & p(e2)'), saturation())

    def test_a_wide_table_is_written_by_its_exceptions(self):
        row = ",".join("ab" * 7)
        problem = axioms(f"p({row})", f"~p({row[::-1]})", f"f({row}) = b", f"f({row[::-1]}) = a")
        self.assertLess(len(self.written(problem, saturation())), 3000)

    def test_a_provers_model_is_completed(self):
        self.assertIn("a = ", self.written(axioms("p(a)"), model(TWO, "![X]: p(X)")))

    def test_nothing_is_written_of_a_bad_one(self):
        outcome = check(axioms("~p"), model("p"), claim="model", exports=("model",))
        self.assertEqual((outcome.exit_code, outcome.exports()), (BAD, {}))
