"""Clausal tableaux: with nodes, as drafts with paths, and as lists of goals."""

from itertools import permutations
from random import Random

from support.proofs import BAD, UNDECIDED, UNREADABLE, ProofTest
from support.provers.connections import problem_text, tableau_text
from support.provers.deep import deep_tableau
from support.provers.theorems import random_tableau

PROBLEM = """
cnf(either, axiom, sun(X) | rain(X)).
cnf(dry, axiom, ~ sun(X) | rain(X)).
cnf(never, axiom, ~ rain(may) | ~ rain(X)).
"""


def line(name, formula, rule, above, parents, notes=""):
    source = f"inference({rule}, [status(thm), parent({above}){notes}], [{parents}])"
    return f"cnf({name}, plain, {formula}, {source}).\n"


def closing(name, node, other, rule="connection"):
    return line(name, "$false", rule, node, f"{node}, {other}")


STEPS = {
    "t1": line("t1", "~ rain(may) | ~ rain(may)", "start", "0:0", "never"),
    "t2": line("t2", "rain(may) | sun(may)", "extension", "t1:1", "either"),
    "t3": closing("t3", "t2:1", "t1:1"),
    "t4": line("t4", "~ sun(may) | rain(may)", "extension", "t2:2", "dry"),
    "t5": closing("t5", "t4:1", "t2:2"),
    "t6": closing("t6", "t4:2", "t1:1", "reduction"),
    "l1": line("l1", "rain(may)", "lemma", "t1:1", "t1:1", ", below(0:0)"),
    "t7": line("t7", "rain(may)", "lemma_extension", "t1:2", "l1:1"),
    "t8": closing("t8", "t7:1", "t1:2"),
}
ONE_LITERAL = line("t1", "~ rain(may)", "start", "0:0", "never")


def tableau(**changes):
    return PROBLEM, "".join({**STEPS, **changes}.values())


class Nodes(ProofTest):
    profiles = ("sound",)

    def test_a_closed_tableau(self):
        outcome = self.good(tableau())
        self.assertEqual(outcome.established, "Unsatisfiable")
        self.assertEqual(outcome.used_axioms(), ["either", "dry", "never"])
        steps = {step["name"]: step for step in outcome.steps()}
        self.assertEqual(list(steps), [*STEPS, "closed_tableau"])
        self.assertEqual({step["outcome"] for step in steps.values()}, {"accepted"})
        self.assertEqual(steps["t6"]["parents"], ["t4", "t1"])

    def test_a_list_of_sources_is_refused_by_name(self):
        listed = STEPS["t8"].replace("inference", "[inference").replace(")).", ")]).")
        self.expect(UNDECIDED, tableau(t8=listed), "step t8", "a list of sources")

    def test_its_tree(self):
        nodes = {node["id"]: node for node in self.good(tableau()).structure()["nodes"]}
        self.assertEqual(list(nodes), ["t1:1", "t2:1", "t2:2", "t4:1", "t4:2", "t1:2", "t7:1"])
        expected = {"parent": "t2:2", "closed_by": "t6", "partner": "t1:1", "literal": "rain(may)"}
        self.assertLessEqual(expected.items(), nodes["t4:2"].items())
        self.assertEqual(nodes["t7:1"]["lemma"], "l1")
        opened = self.expect(BAD, tableau(t6="")).structure()["nodes"]
        self.assertEqual([node["id"] for node in opened if node["is_open"]], ["t4:2"])

    def test_each_flaw_is_named(self):
        inner = line("l1", "~ sun(may)", "lemma", "t2:2", "t2:2", ", below(0:0)")
        for name, cause, changes in [
            ("t4", "nothing hangs at its node t4:2 (rain(may))", {"t6": ""}),
            ("t6", "t2:2 (sun(may)), which are not compl", {"t6": closing("t6", "t4:2", "t2:2")}),
            ("t6", "not above it", {"t6": closing("t6", "t4:2", "t1:2", "reduction")}),
            ("t6", "not above it", {"t6": closing("t6", "t4:2", "t4:2")}),
            ("t6", "the node t4:3, which does not exist", {"t6": closing("t6", "t4:3", "t1:1")}),
            ("t6", "not exist", {"t6": STEPS["t6"].replace("thm)", "thm), below(t9:1)")}),
            ("t9", "where t5 already does", {"t9": closing("t9", "t4:1", "t2:2")}),
            ("t6", "is not $false", {"t6": STEPS["t6"].replace("$false", "rain(may)")}),
            ("t2", "on a cycle", {"t2": STEPS["t2"].replace("t1:1", "t4:1")}),
            ("t2", "is a start", {"t2": STEPS["t2"].replace("extension", "start")}),
            ("t4", "does not follow", {"t4": STEPS["t4"].replace("[dry]", "[either]")}),
            ("t4", "which is no clause", {"t4": STEPS["t4"].replace("[dry]", "[t3]")}),
            ("t3", "same name", {"t5": STEPS["t5"].replace("(t5", "(t3")}),
            ("l1", "not the negation", {"l1": STEPS["l1"].replace("rain", "sun")}),
            ("l1", "with the help of t1:1", {"l1": inner, "t7": "", "t8": "", "t1": ONE_LITERAL}),
            ("t7", "not below t1:1", {"l1": STEPS["l1"].replace("0:0", "t1:1")}),
            ("t7", "cites no lemma", {"t7": STEPS["t7"].replace("l1:1", "t2:1")}),
            ("l1", "rests on itself", {"l1": STEPS["l1"].replace("t1:1", "t1:2")}),
        ]:
            with self.subTest(cause):
                outcome = self.bad(tableau(**changes), name, cause)
                self.assertIn(
                    "flawed", [s["outcome"] for s in outcome.steps() if s["name"] == name]
                )

    def test_a_lemma_is_not_proved_below_its_own_use(self):
        problem = "cnf(a, axiom, sun | snow). cnf(b, axiom, ~ sun | warm)."
        proof = (
            line("t1", "sun | snow", "start", "0:0", "a")
            + line("use", "~ warm", "lemma_extension", "t1:1", "l:1")
            + line("t2", "warm | ~ sun", "extension", "use:1", "b")
            + closing("x1", "t2:1", "use:1")
            + closing("x2", "t2:2", "t1:1", "reduction")
            + line("l", "~ warm", "lemma", "t2:1", "t2:1", ", below(use:1)")
        )
        self.bad((problem, proof), "use", "not below use:1", claim="derivation")

    def test_no_step_cites_the_end_that_is_added(self):
        extra = "cnf(w, plain, snow, inference(resolution, [], [closed_tableau])).\n"
        self.bad(tableau(w=extra), "w", "does not exist")

    def test_a_clause_may_be_cited_with_a_position(self):
        self.good(tableau(t4=STEPS["t4"].replace("[dry]", "[dry:1]")))
        self.bad(tableau(t4=STEPS["t4"].replace("[dry]", "[either:1]")), "t4", "does not follow")
        copy = "cnf(w, plain, rain(X) | ~ sun(X), inference(copy, [status(thm)], [{}:1])).\n"
        self.good(tableau(w=copy.format("dry")))
        self.bad(tableau(w=copy.format("either")), "w", "does not follow")

    def test_a_lemma_needs_what_the_lemmas_that_it_uses_need(self):
        problem = "cnf(a, axiom, a). cnf(b, axiom, b | c). cnf(e, axiom, ~ a | ~ b). "
        problem += "cnf(f, axiom, ~ c | b)."
        proof = (
            line("t1", "a", "start", "0:0", "a")
            + line("t2", "b | c", "extension", "t1:1", "b")
            + line("t3", "~ b | ~ a", "extension", "t2:1", "e")
            + closing("x1", "t3:1", "t2:1")
            + closing("x2", "t3:2", "t1:1", "reduction")
            + line("l1", "~ b", "lemma", "t2:1", "t2:1", ", below(t1:1)")
            + line("t4", "~ c | b", "extension", "t2:2", "f")
            + closing("x3", "t4:1", "t2:2")
            + line("t5", "~ b", "lemma_extension", "t4:2", "l1:1")
            + closing("x4", "t5:1", "t4:2")
        )
        second = line("l2", "~ c", "lemma", "t2:2", "t2:2", ", below({})")
        self.good((problem, proof + second.format("t1:1")))
        self.bad((problem, proof + second.format("0:0")), "l2", "with the help of t1:1")

    def test_a_rigid_variable_has_one_value(self):
        problem = "cnf(a, axiom, p(X) | q(X)). cnf(b, axiom, ~ p(X)). cnf(c, axiom, ~ q(X))."

        def proof(one, other):
            return problem, (
                line("t1", "p(U) | q(U)", "start", "0:0", "a")
                + line("t2", f"~ p({one})", "extension", "t1:1", "b")
                + line("t3", f"~ q({other})", "extension", "t1:2", "c")
                + closing("t4", "t2:1", "t1:1")
                + closing("t5", "t3:1", "t1:2")
            )

        for values in (("U", "U"), ("k", "k"), ("f(V)", "f(k)")):
            self.good(proof(*values))
        self.bad(proof("k", "m"), "t5", "other steps give their variables other values")
        self.bad(proof("f(U)", "U"), "t4", "not complementary")

    def test_no_citation_is_dropped_unchecked(self):
        for name in ("t3", "t4", "l1", "t7"):
            for extra, cause in (
                ("nosuch", "does not exist"),
                ("nosuch:1", "does not exist"),
                ("t1:7", "does not exist"),
                (name, "its own ancestors"),
                ("c", "uses the conjecture"),
            ):
                with self.subTest(name=name, extra=extra):
                    _, proof = tableau(**{name: STEPS[name].replace("])).", f", {extra}])).")})
                    self.bad((PROBLEM + "fof(c, conjecture, snow).", proof), name, cause)

    def test_a_quantifier_in_a_lemma_is_not_rigid(self):
        for name, cause in (("l1", "not the negation"), ("t7", "does not state")):
            general = STEPS[name].replace("cnf", "fof").replace("rain(may)", "![X]: rain(X)")
            self.bad(tableau(**{name: general}), name, cause)
        start = STEPS["t1"].replace("~ rain(may) | ~ rain(may)", "~ rain(U) | ~ rain(may)")
        general = STEPS["l1"].replace("cnf", "fof").replace("rain(may)", "![X]: rain(X)")
        self.expect(UNDECIDED, tableau(t1=start, l1=general), "quantifies")

    def test_equations_match_either_way_round_in_any_order(self):
        def case(pairs):
            literals = [f"{left} = {right}" for left, right, _ in pairs]
            problem = f"cnf(all, axiom, {' | '.join(literals)}). cnf(no, axiom, X != Y)."
            proof = line("t", " | ".join(literals), "start", "0:0", "all")
            for n, (_, _, denied) in enumerate(pairs, 1):
                proof += line(f"e{n}", denied, "extension", f"t:{n}", "no")
                proof += closing(f"c{n}", f"e{n}:1", f"t:{n}")
            return problem, proof

        chain = [("U", "V", "a != b"), ("V", "W", "b != a"), ("U", "Z", "b != c")]
        for pairs in permutations(chain):
            self.good(case(pairs))
        self.good(case([("U", "V", "a != b"), ("V", "W", "a != b"), ("W", "Z", "a != b")]))
        triangle = [("U", "V", "a != b"), ("V", "W", "a != b"), ("W", "U", "a != b")]
        self.bad(case(triangle), "c3", "neither way round")
        free = [(f"A{n}", f"B{n}", "a != b") for n in range(20)]
        self.expect(UNDECIDED, case(free + triangle), "were not found")

    def test_a_draft_that_is_read_one_way_of_two_is_not_bad_for_that(self):
        def draft(name, formula, rule, path, parents=""):
            source = f"inference({rule}, [path([{path}])], [{parents}])"
            return f"cnf({name}, plain, {formula}, {source}).\n"

        problem = "cnf(a, axiom, p(X)). cnf(b, axiom, ~ p(X) | q(X)). cnf(c, axiom, ~ q(k))."
        proof = (
            draft("n1", "p(k)", "extension", "", "a")
            + draft("n2", "p(m)", "extension", "n1:1", "a")
            + draft("n3", "~ p(U) | q(U)", "extension", "n2:1, n1:1", "b")
            + draft("n4", "$false", "reduction", "n3:1, n2:1, n1:1")
            + draft("n5", "~ q(k)", "extension", "n3:2, n2:1, n1:1", "c")
            + draft("n6", "$false", "reduction", "n5:1, n3:2, n2:1, n1:1")
        )
        self.expect(UNDECIDED, (problem, proof), "were not found")

    def test_a_draft_may_disagree_with_itself(self):
        def draft(name, formula, rule, path, parents):
            source = f"inference({rule}, [path([{path}])], [{parents}])"
            return f"cnf({name}, plain, {formula}, {source}).\n"

        problem = "cnf(a, axiom, p | q). cnf(b, axiom, ~ p). cnf(c, axiom, ~ q)."
        start = (
            draft("n1", "p | q", "extension", "", "a")
            + draft("n2", "~ p", "extension", "n1:1", "b")
            + draft("n3", "~ q", "extension", "n1:2", "c")
            + draft("n4", "$false", "reduction", "n2:1, n1:1", "n1:1, n2:1")
        )
        for path, parents in (("n3:1, n1:2", "n2:1, n1:2"), ("n2:1, n1:1", "n3:1, n1:2")):
            self.good((problem, start + draft("n5", "$false", "reduction", path, parents)))
        wrong = draft("n5", "$false", "reduction", "n3:1, n1:1", "n3:1, n1:1")
        self.bad((problem, start + wrong), "n5", "not above it")

    def test_a_draft_may_close_a_node_with_a_lemma_at_once(self):
        source = "inference(lemma_extension, [path([l1:1, t1:2])], [l1:1, t1:2])"
        use = f"cnf(t7, plain, $false, {source}).\n"
        self.good(tableau(t7=use, t8=""))
        start = STEPS["t1"].replace("| ~ rain(may)", "| ~ rain(june)")
        self.bad(tableau(t1=start, t7=use, t8=""), "t7", "not complementary")

    def test_typed_clauses(self):
        problem = "tff(t, type, t: $tType). tff(k, type, k: t). tff(p, type, p: t > $o). "
        problem += "tff(a, axiom, ![X:t]: p(X)). tff(b, axiom, ~ p(k))."
        proof = line("t1", "p(k)", "start", "0:0", "a") + line(
            "t2", "~ p(k)", "extension", "t1:1", "b"
        )
        self.good((problem, (proof + closing("t3", "t2:1", "t1:1")).replace("cnf", "tcf")))

    def test_what_is_not_judged(self):
        problem, proof = tableau()
        self.expect(UNDECIDED, tableau(), "certificate rules are silent", profile="strict")
        built = "cnf(end, plain, $false, inference(r, [status(thm)], [t3, t8])).\n"
        self.expect(UNDECIDED, (problem, proof + built), "another kind of step")
        unplaced = STEPS["t4"].replace(", parent(t2:2)", "")
        self.expect(UNDECIDED, tableau(t4=unplaced), "does not say where it hangs")
        self.expect(UNREADABLE, (problem, proof * 2), "more than one proof")
        cut = "% SZS output start Proof\n" + tableau(t7="", t8="")[1]
        self.expect(UNREADABLE, (problem, cut), "truncated")
        self.expect(UNREADABLE, tableau(t8=STEPS["t8"].replace("t1:2]", "t1:2 x]")), "proof.s:9:87")

    def test_an_unfinished_tableau_is_a_derivation(self):
        outcome = self.good(tableau(t7="", t8=""), claim="derivation")
        self.assertIsNone(outcome.established)
        self.bad(tableau(t6=""), "l1", "t4:2 (rain(may)) is still open", claim="derivation")

    def test_random_tableaux(self):
        random = Random(1)
        for _ in range(10):
            clauses, moves = random_tableau(random)
            self.good((problem_text(clauses), tableau_text(clauses, moves)))

    def test_a_deep_one(self):
        self.good(deep_tableau(300))


GOALS = """
cnf(c0, axiom, sun(X0) | rain(X0)).
cnf(c1, plain, sun(X0) | rain(X0), inference(start, [], [c0])).
cnf(c2, axiom, ~ sun(X1) | rain(X1)).
cnf(a0, assumption, X0 = X1).
cnf(c3, plain, rain(X0), inference(strict_predicate_extension, [assumptions([a0])], [c1, c2])).
cnf(c4, plain, rain(X1), inference(strict_predicate_extension, [assumptions([a0])], [c1, c2])).
cnf(c5, axiom, ~ rain(may) | ~ rain(X2)).
cnf(a1, assumption, X1 = may).
cnf(c6, plain, $false, inference(strict_predicate_extension, [assumptions([a1])], [c4, c5])).
cnf(c7, plain, ~ rain(X2), inference(strict_predicate_extension, [assumptions([a1])], [c4, c5])).
cnf(c8, plain, rain(X1)).
cnf(a2, assumption, X2 = X1).
cnf(c9, plain, $false, inference(predicate_reduction, [assumptions([a2])], [c7, c8])).
cnf(c10, axiom, ~ rain(may) | ~ rain(may)).
cnf(c11, plain, $false, inference(strict_predicate_extension, [], [c3, c10])).
cnf(c12, plain, ~ rain(may), inference(strict_predicate_extension, [], [c3, c10])).
cnf(c13, plain, rain(X0)).
cnf(c14, plain, $false, inference(predicate_reduction, [], [c12, c13])).
cnf(end, plain, $false,
    inference(constraint_solving, [bind(X0, X1), bind(X1, may), bind(X2, may)], [a0, a1, a2])).
"""


class GoalLists(ProofTest):
    profiles = ("sound",)

    def test_a_closed_one(self):
        self.good((PROBLEM, GOALS))

    def test_each_flaw_is_named(self):
        for name, cause, old, new in [
            ("a2", "does not hold under the values", "X2 = X1", "X2 = june"),
            ("end", "two values", "bind(X2, may)", "bind(X2, may), bind(X0, june)"),
            ("c3", "does not follow", "[c1, c2]", "[c1, c0]"),
            ("end", "does not exist", "[a0, a1, a2]", "[a0, nosuch]"),
            ("end", "own ancestors", "[a0, a1, a2]", "[a0, end]"),
            ("c8", "same name", "cnf(c9,", "cnf(c8, lemma, snow). cnf(c9,"),
            ("w", "not given", "cnf(c9,", "cnf(w, lemma, sun(X)). cnf(c9,"),
        ]:
            with self.subTest(cause):
                self.bad((PROBLEM, GOALS.replace(old, new)), name, cause)

    def test_a_leaf_may_have_the_name_of_a_rule(self):
        leaf = "cnf(w, axiom, may = may, inference(reflexivity, [], [theory(equality)])). "
        self.good((PROBLEM, GOALS.replace("cnf(end", leaf + "cnf(end")))

    def test_an_ordinary_step_is_not_read_under_the_values(self):
        problem = "cnf(a, axiom, p(k)). cnf(b, axiom, ~ p(k))."
        for language, formula, rule, parent in (
            ("cnf", "p(X)", "resolution", "s"),
            ("cnf", "p(X)", "reflexivity", "a"),
            ("fof", "![X]: p(X)", "reflexivity", "s"),
        ):
            proof = f"""cnf(s, plain, p(k), inference(start, [status(thm)], [a])).
            {language}(w, plain, {formula}, inference({rule}, [status(thm)], [{parent}])).
            cnf(x, plain, $false, inference(strict_predicate_extension, [status(thm)], [w, b])).
            cnf(f, plain, $false, inference(constraint_solving, [status(thm), bind(X, k)], [x]))."""
            self.bad((problem, proof), "w", "does not follow")

    def test_a_goal_may_be_closed_by_a_lemma(self):
        problem = "cnf(a, axiom, p(X) | p(Y)). cnf(b, axiom, ~ p(X) | ~ p(Y))."
        proof = """cnf(c0, axiom, p(X0) | p(X1), inference(clausify, [], [file('problem.p', a)])).
        cnf(c1, plain, p(X0) | p(X1), inference(start, [], [c0])).
        cnf(c3, plain, p(X1), inference(RULE, [], [c1, b])).
        cnf(c4, plain, ~ p(X2), inference(RULE, [], [c1, b])).
        cnf(c5, lemma, p(X0)).
        cnf(c6, plain, $false, inference(predicate_reduction, [], [c4, c5])).
        cnf(c7, lemma, ~ p(X0)).
        cnf(c8, plain, $false, inference(predicate_lemma, [], [c3, c7])).
        cnf(end, plain, $false, inference(constraint_solving, [bind(X1, X0), bind(X2, X0)], []))."""
        for rule in ("strict_predicate_extension", "strict_extension"):
            self.good((problem, proof.replace("RULE", rule).replace("[]))", "[c8]))")))

    def test_a_repeated_literal_is_on_the_branch(self):
        problem = "cnf(a, axiom, p(k)). cnf(b, axiom, ~ p(k) | ~ q). cnf(c, axiom, q | r)."
        proof = """cnf(s, plain, p(k), inference(start, [], [a])).
        cnf(w, lemma, ~ p(k)).
        cnf(x, plain, $false, inference(predicate_reduction, [], [s, w])).
        cnf(f, plain, $false, inference(constraint_solving, [], [x]))."""
        self.bad((problem, proof), "w", "not given")

    def test_the_start_may_come_late(self):
        first, second, *rest = GOALS.strip().split(").\n")
        unused = [first.replace("(c0,", f"(k{n},") for n in range(3)]
        self.good((PROBLEM, ").\n".join([first, *unused, second, *rest])))

    def test_a_goal_that_is_left_open(self):
        proof = GOALS[: GOALS.index("cnf(c5")] + GOALS[GOALS.index("cnf(end") :]
        self.bad((PROBLEM, proof.replace(", a1, a2", "")), "end", "leaves a branch open")
