"""The kinds of step that are decided without E."""

from itertools import combinations

from support.engine import goal
from support.proofs import ProofTest, beside, step

from proofguard.search.budget import Budget
from proofguard.search.methods import Search, _by_unfolding, _in_parallel
from proover import FOREVER, normal, replay


def budget():
    return Budget(10_000, FOREVER)


def is_found_briefly(asked):
    return any(replay(asked, found) for found in Search().evidence(asked, 0, FOREVER))


def inference(conclusion, *premises):
    named = {f"a{number}": premise for number, premise in enumerate(premises)}
    return beside(step("s", conclusion, *named), **named)


def pigeons(count, holes):
    somewhere = [" | ".join(f"in{p}_{h}" for h in range(holes)) for p in range(count)]
    pairs = [(p, q, h) for p, q in combinations(range(count), 2) for h in range(holes)]
    return somewhere + [f"~ in{p}_{h} | ~ in{q}_{h}" for p, q, h in pairs]


ASSOCIATIVE = "![X,Y,Z]: m(m(X,Y),Z) = m(X,m(Y,Z))"


class ForAStep(ProofTest):
    profiles = ("sound",)

    def replayed(self, conclusion, *premises):
        outcome = self.good(inference(conclusion, *premises))
        self.assertEqual(self.finding(outcome, "s")["method"], "replay")

    def test_instantiation_and_generalisation(self):
        self.replayed("![Y]: ?[Z]: r(f(Y),Z)", "![X]: ?[Z]: r(X,Z)")
        self.replayed("?[X,Y]: (r(X,Y) & p(Y))", "r(a,f(b)) & p(f(b))")
        self.replayed("?[X]: (p(X) => ![Y]: p(Y))")
        self.replayed("![Y]: ?[X]: r(X,Y)", "?[X]: ![Y]: r(X,Y)")

    def test_resolution_factoring_and_subsumption(self):
        self.replayed(
            "![X]: (q(X) | s(f(X)))", "![X,Y]: (r(X,g(Y)) | q(X))", "![U,V]: (~ r(U,V) | s(f(U)))"
        )
        self.replayed("![X]: r(X,X)", "![X,Y]: (r(X,Y) | r(Y,X))")
        self.replayed("![X]: (p(f(X)) | q)", "![X]: p(X)")
        self.replayed("p(a)", "![X]: (f(X) != f(a) | p(X))")

    def test_hyperresolution(self):
        facts = [f"r(k{n},k{n + 1})" for n in range(4)]
        self.replayed(
            "r(k0,k4)", *facts, "![A,B,C,D,E]: (~ r(A,B) | ~ r(B,C) | ~ r(C,D) | ~ r(D,E) | r(A,E))"
        )

    def test_paramodulation_and_rewriting(self):
        self.replayed("![X]: (p(X) | q(X))", "![X]: p(f(g(X)))", "![X]: (f(g(X)) = X | q(X))")
        self.replayed(
            "![X,Y]: m(i(X),m(X,Y)) = Y", ASSOCIATIVE, "![X]: m(i(X),X) = e", "![X]: m(e,X) = X"
        )
        self.replayed("m(m(m(a,b),c),d) = m(a,m(b,m(c,d)))", ASSOCIATIVE)

    def test_congruence(self):
        self.replayed("f(a) = a", "f(f(f(a))) = a", "f(f(f(f(f(a))))) = a")
        self.replayed("p(c)", "a = b | a = d", "b = c | ~ p(a)", "d = c", "p(a)")

    def test_case_splits(self):
        self.replayed("$false", *pigeons(5, 4))
        self.bad(inference("$false", *pigeons(7, 7)), "s", "countermodel")

    def test_a_wide_folding_takes_no_search(self):
        cases = [f"(X = c{n} & ?[Z]: r(Y,Z,d{n}))" for n in range(150)]
        names = [f"![Y,X]: (n{n}(X,Y) <=> {case})" for n, case in enumerate(cases)]
        folded = " | ".join(f"n{n}(X,Y)" for n in range(150))
        asked = goal(f"![X,Y]: ({folded})", f"![X,Y]: ({' | '.join(cases)})", *names)
        self.assertTrue(is_found_briefly(asked))

    def test_a_name_for_a_universal_formula_and_one_under_an_equivalence(self):
        names = "![X]: (n(X) <=> ![Y]: (m(X,Y) <=> q(Y)))", "![X,Y]: (m(X,Y) <=> ?[Z]: r(X,Y,Z))"
        asked = goal("![X]: n(X)", "![X,Y]: ((?[Z]: r(X,Y,Z)) <=> q(Y))", *names)
        self.assertTrue(any(replay(asked, found) for found in _by_unfolding(asked, budget())))

    def test_quantifiers_that_stay_in_place_are_opened_together(self):
        shape = "?[A,B,C]: (m(A,B,C) & ?[D]: (m(D,C,A) & {}))"
        asked = goal(
            shape.format("(p(A) | ~ p(D)) & (p(D) | ~ p(A))"), shape.format("(p(A) <=> p(D))")
        )
        self.assertTrue(any(replay(asked, found) for found in _in_parallel(asked, budget())))

    def test_a_wide_clause_with_many_namesakes_is_matched(self):
        def clause(order, dropped):
            literals = [f"~ e(z,f{d}(X{v}))" for v in order for d in range(6)]
            links = [f"~ le(X{a},X{b})" for a, b in zip(order, order[1:])]
            return f"![X0,X1,X2,X3,X4,X5]: ({' | '.join(literals[dropped:] + links)})"

        asked = goal(clause((3, 1, 5, 0, 4, 2), 1), clause(range(6), 0), "![X]: e(z,f0(X))")
        self.assertTrue(replay(asked, Search().shortcut(asked)[0]))

    def test_a_long_distinct_is_not_expanded(self):
        group = f"$distinct({','.join(f'c{n}' for n in range(400))})"
        self.assertEqual(len(normal(goal(group).conclusion).args), 400)
        self.replayed("c7 != c300", group)
        self.replayed("p", group, "c1 = d | p", "d = c2")
        self.replayed("p(c3)", group, "![X]: (X = c4 | p(X))")
        self.assertFalse(is_found_briefly(goal("c7 != d", group)))

    def test_normal_forms(self):
        forms = [
            "![X]: ((?[Y]: r(X,Y)) <=> (p(X) & ![Z]: q(Z)))",
            "![X]: (((![Y]: ~ r(X,Y)) | (p(X) & ![Z]: q(Z)))"
            " & ((?[Y]: r(X,Y)) | ~ p(X) | ?[Z]: ~ q(Z)))",
            "![Z,Y,X]: ?[U,V]: ((~ r(X,Y) | p(X)) & (q(Z) | ~ r(X,Y))"
            " & (r(X,U) | ~ p(X) | ~ q(V)))",
        ]
        for one, other in combinations(forms, 2):
            self.replayed(one, other)
            self.replayed(other, one)

    def test_prenexing_a_large_formula(self):
        numbers = range(300)
        parts = [f"(p{n}(X{n}) | q{n % 7}(f(X{n})))" for n in numbers]
        scoped = " & ".join(f"![X{n}]: {parts[n]}" for n in numbers)
        prenex = f"![{','.join(f'X{n}' for n in numbers)}]: ({' & '.join(reversed(parts))})"
        self.replayed(prenex, scoped)
        self.replayed(scoped, prenex)

    def test_long_chains_of_equivalences(self):
        def bracketed(atoms):
            return "(" * (len(atoms) - 1) + atoms[0] + "".join(f" <=> {a})" for a in atoms[1:])

        atoms = [f"b{number}" for number in range(60)]
        self.replayed(bracketed(atoms[::-1]), bracketed(atoms))
        self.replayed(bracketed(atoms), bracketed(atoms[::2]), bracketed(atoms[1::2]))


class AgainstAStep(ProofTest):
    profiles = ("sound",)

    def countermodel(self, conclusion, *premises):
        outcome = self.bad(inference(conclusion, *premises), "s", "countermodel of size")
        return self.finding(outcome, "s")["countermodel"]

    def test_it_names_the_instance_that_fails(self):
        model = self.countermodel("![X]: p(X)", "p(a)")
        (constant,), (predicate,) = model["functions"], model["predicates"]
        truth = {entry["arguments"][0]: entry["value"] for entry in predicate["entries"]}
        self.assertEqual(model["size"], 2)
        self.assertTrue(truth[constant["entries"][0]["value"]])
        self.assertFalse(truth[model["failing_instance"]["X"]])

    def test_sizes_go_up_until_there_is_one(self):
        group = [ASSOCIATIVE, "![X]: m(e,X) = X", "![X]: m(i(X),X) = e"]
        self.assertEqual(self.countermodel("![X]: m(X,X) = e", *group)["size"], 3)
        self.assertEqual(self.countermodel("![X,Y]: m(X,Y) = m(Y,X)", *group)["size"], 6)

    def test_terms_that_double_in_size_do_not_hold_it_up(self):
        doubling = "![X,Y]: (~ p(f(X,Y)) | p(f(f(X,X),f(X,Y))))"
        self.countermodel("q", doubling, "![X,Y]: p(f(X,f(Y,X)))")

    def test_a_ground_step_with_many_elements(self):
        different = [f"k{a} != k{b}" for a, b in combinations(range(20), 2)]
        self.assertEqual(self.countermodel("q", " & ".join(different))["size"], 20)

    def test_a_hard_step_does_not_hide_a_cheap_flaw(self):
        steps = step("hard", "$false", "a") + step("s", "q", "always")
        hard = " & ".join(f"({each})" for each in pigeons(17, 16))
        self.bad(beside(steps, a=hard), "s", "does not follow")
