"""THF steps that follow from their parents, and twins that do not."""

from higher.texts import HigherTest, beside, inference, step

# Each is a conclusion, and then its premises.
RIGHT = {
    "a lambda term for a variable": ("r @ a @ a", "![P: $i > $o]: (P @ a)"),
    "a pattern under a binder": (
        "h @ (^[X: $i]: ((p @ X) & (q @ (f @ X))))",
        "![P: $i > $o]: (h @ (^[X: $i]: ((q @ (f @ X)) & (P @ X))))",
    ),
    "a projection": (
        "(p @ (k @ (^[X: $i]: X))) => (q @ a)",
        "![F: $i > $i]: ((p @ (k @ F)) => (q @ (F @ a)))",
    ),
    "some occurrences abstracted": (
        "(r @ a @ b) => (r @ a @ a)",
        "![P: $i > $o]: ((P @ b) => (P @ a))",
    ),
    "Leibniz's equality": ("a = b", "![P: $i > $o]: ((P @ a) => (P @ b))"),
    "two flexible sides": ("$false", "![F: $i > $i, G: $i > $i]: ((F @ a) != (G @ b))"),
    "extensionality": ("f = g", "![X: $i]: ((f @ X) = (g @ X))"),
    "an equation at an argument": ("(p @ b) <=> ~ (q @ b)", "p = (^[X: $i]: ~ (q @ X))"),
    "rewriting under a binder": (
        "h @ (^[X: $i]: (p @ (g @ X)))",
        "h @ (^[X: $i]: (p @ (f @ X)))",
        "![X: $i]: ((f @ X) = (g @ X))",
    ),
    "a conditional equation under a binder": (
        "h @ (^[X: $i]: (p @ (g @ (g @ X))))",
        "h @ (^[X: $i]: (p @ (f @ (g @ X))))",
        "![X: $i]: (s => ((f @ (g @ X)) = (g @ (g @ X))))",
        "s",
    ),
    "a normal form inside a term": (
        "![Y: $i]: (h @ (^[X: $i]: (~ (r @ X @ Y) | (p @ X))))",
        "![Y: $i]: (h @ (^[X: $i]: ((r @ X @ Y) => ~ ~ (p @ X))))",
    ),
    "a normal form inside a condition": (
        "![X: $i]: (h @ (^[Y: $i]: $ite(~ (p @ X) | s, q @ Y, t)))",
        "![X: $i]: (h @ (^[Y: $i]: $ite((p @ X) => s, q @ Y, t)))",
    ),
    "quantifiers reordered inside a term": (
        "h @ (^[X: $i]: ![Z: $i, Y: $i]: ((r @ Y @ Z) => (r @ X @ Y)))",
        "h @ (^[X: $i]: ![Y: $i, Z: $i]: ((r @ Y @ Z) => (r @ X @ Y)))",
    ),
    "definitions that use each other": (
        "![X: $i]: ~ (r @ X @ (f @ X))",
        "h @ p",
        "h = (^[P: $i > $o]: ![X: $i]: (P @ X))",
        "p = (^[X: $i]: ~ (q @ X))",
        "![X: $i]: ((q @ X) <=> (r @ X @ (f @ X)))",
    ),
    "a conditional function": ("s => (p @ a)", "p @ ($ite(s, ^[X: $i]: a, f) @ b)"),
    "the cases of a Boolean": ("m @ (s & t)", "m @ s", "m @ t"),
    "a function on Booleans, thrice": ("(m @ (m @ (m @ s))) = (m @ s)",),
    "choice": ("p @ (@+[X: $i]: (p @ X))", "p @ a"),
    "description": ("(@-[X: $i]: (X = a)) = a",),
    "a type variable at $o": ("s", "id @ $o @ s", "![A: $tType, X: A]: ((id @ A @ X) = X)"),
    "a type variable at a function type": (
        "p @ a",
        "id @ ($i > $o) @ p @ a",
        "![A: $tType, X: A]: ((id @ A @ X) = X)",
    ),
    "a type with one element": ("$false", "![A: $tType, X: A, Y: A]: (X = Y)"),
    "a chain through a lambda term": (
        "q @ (g @ (g @ a))",
        "q @ (k @ (^[X: $i]: (g @ (g @ X))))",
        "![F: $i > $i]: ((p @ (F @ b)) => ((k @ F) = (F @ a)))",
        "![X: $i]: (p @ (g @ X))",
    ),
    "arithmetic": ("$less @ 1 @ ($sum @ 1 @ 1)",),
}
WRONG = {
    "agreement at one point": ("f = g", "(f @ a) = (g @ a)"),
    "one direction in an argument": ("m @ t", "m @ s", "s => t"),
    "a captured variable": (
        "![X: $i]: ?[Y: $i]: (r @ Y @ Y)",
        "![X: $i]: ((^[Z: $i]: ?[Y: $i]: (r @ Z @ Y)) @ X)",
    ),
    "quantifiers of two kinds reordered": (
        "h @ (^[X: $i]: ?[Z: $i]: ![Y: $i]: (r @ Y @ Z))",
        "h @ (^[X: $i]: ![Y: $i]: ?[Z: $i]: (r @ Y @ Z))",
    ),
}


class Consequences(HigherTest):
    def test_right_steps_are_replayed(self):
        for name, formulas in RIGHT.items():
            with self.subTest(name):
                self.good(inference(*formulas))

    def test_wrong_steps_have_countermodels(self):
        for name, formulas in WRONG.items():
            with self.subTest(name):
                self.bad(inference(*formulas), "s1", "countermodel")

    def test_nothing_is_known_of_a_choice_from_nothing(self):
        self.not_good(inference("p @ (@+[X: $i]: (p @ X))", "q @ a"))

    def test_an_ill_typed_step_is_a_flaw_with_both_types(self):
        self.bad(inference("h @ f", "s"), "s1", "f has the type $i > $i, where $i > $o is expected")

    def test_an_astronomical_normal_form_leaves_its_step_undecided(self):
        sorts = ["$i"]
        for _ in range(5):
            sorts.append(f"({sorts[-1]} > {sorts[-1]})")
        twos = [f"(^[F: {sorts[n + 1]}, X: {sorts[n]}]: (F @ (F @ X)))" for n in range(5)]
        case = inference(f"p @ ({' @ '.join(twos[::-1])} @ f @ a)", "![X: $i]: (p @ X)")
        self.undecided(case, "s1", "past the limit")


class UncitedDefinitions(HigherTest):
    def case(self, role):
        steps = step("s1", "![X: $i]: (p @ X)", "a1")
        return beside(steps, "h @ p", "h = (^[P: $i > $o]: ![X: $i]: (P @ X))", role=role)

    def test_a_definition_of_the_problem_may_be_unfolded(self):
        self.good(self.case("definition"))

    def test_an_axiom_may_not(self):
        self.bad(self.case("axiom"), "s1", "countermodel")

    def test_it_counts_as_used(self):
        problem = """thf(t, type, p: $i > $o). thf(t, type, a: $i).
            thf(d, definition, p = (^[X: $i]: (X != a))). thf(a1, axiom, p @ a)."""
        proof = "thf(a1, axiom, p @ a).\n" + step("end", "$false", "a1")
        self.assertEqual(sorted(self.good((problem, proof)).used_axioms()), ["a1", "d"])
