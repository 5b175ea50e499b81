"""New symbols in THF: Skolem symbols that nothing announces, definitions, and their types."""

from higher.texts import HigherTest, beside, inference, introduced, step

ESA = {"rule": "clausify", "notes": "status(esa)"}
EACH_HAS_ONE = "![X: $i]: ?[Y: $i]: (r @ X @ Y)"


class SkolemSymbols(HigherTest):
    def test_a_function(self):
        self.good(inference("![X: $i]: (r @ X @ (sk @ X))", EACH_HAS_ONE, new="sk: $i > $i", **ESA))

    def test_it_must_take_what_it_depends_on(self):
        self.not_good(inference("![X: $i]: (r @ X @ sk)", EACH_HAS_ONE, new="sk: $i", **ESA))

    def test_a_predicate_that_is_given_further_arguments(self):
        parent = "![X: $i]: ?[P: $i > $o]: ((h @ P) & ![Y: $i]: ((P @ Y) => (r @ X @ Y)))"
        result = "![X: $i, Y: $i]: ((h @ (sk @ X)) & ((sk @ X @ Y) => (r @ X @ Y)))"
        self.good(inference(result, parent, new="sk: $i > $i > $o", **ESA))

    def test_clauses_share_several(self):
        parent = "?[P: $i > $o, Q: $i > $o, X: $i]: ((P @ X) & ~ (Q @ X) & (h @ Q))"
        clauses = ("sk2 @ sk3", "~ (sk1 @ sk3)", "h @ sk1")
        steps = "".join(step(f"s{n}", each, "a1", **ESA) for n, each in enumerate(clauses))
        self.good(beside(steps, parent, new="sk1: $i > $o; sk2: $i > $o; sk3: $i"))

    def test_where_two_functions_differ(self):
        result = "![X: $i]: ((r @ X @ (sk @ X)) != (p @ (sk @ X)))"
        self.good(inference(result, "![X: $i]: ((r @ X) != p)", new="sk: $i > $i", **ESA))

    def test_two_inferences_share_one(self):
        steps = step("s1", "(p @ sk) | s", "a1", **ESA) + step("s2", "(p @ sk) | t", "a2", **ESA)
        parents = ("(?[X: $i]: (p @ X)) | s", "(?[X: $i]: (p @ X)) | t")
        self.good(beside(steps, *parents, new="sk: $i"))

    def test_a_step_shares_one_with_its_own_parent(self):
        some = "(?[X: $i]: (p @ X))"
        steps = step("s1", "(p @ sk) | s", "a1", **ESA)
        steps += step("s2", f"(q @ sk) | {some} | t", "s1", "a2")
        steps += step("s3", "(q @ sk) | (p @ sk) | t", "s2", **ESA)
        parents = (f"{some} | s", "~ s | ![X: $i]: (q @ X) | t")
        self.good(beside(steps, *parents, new="sk: $i"))

    def test_but_not_for_two_formulas(self):
        steps = step("s1", "p @ sk", "a1", **ESA) + step("s2", "q @ sk", "a2", **ESA)
        self.not_good(beside(steps, "?[X: $i]: (p @ X)", "?[X: $i]: (q @ X)", new="sk: $i"))

    def test_one_that_is_shown_only_at_an_instance(self):
        self.good(inference("r @ a @ (sk @ a)", "?[Y: $i]: (r @ a @ Y)", new="sk: $i > $i", **ESA))

    def test_under_a_lambda(self):
        parent, result = (
            "h @ (^[X: $i]: ?[Y: $i]: (r @ X @ Y))",
            "h @ (^[X: $i]: (r @ X @ (sk @ X)))",
        )
        self.good(inference(result, parent, new="sk: $i > $i", **ESA))

    def test_a_polymorphic_one(self):
        parent = "![A: $tType, X: A]: ?[Y: A]: ((id @ A @ Y) = X)"
        result = "![A: $tType, X: A]: ((id @ A @ (sk @ A @ X)) = X)"
        self.good(inference(result, parent, new="sk: !>[A: $tType]: (A > A)", **ESA))

    def test_a_note_is_recomputed(self):
        notes = "status(esa), new_symbols(skolem, [sk]), skolemize(Y, sk(X))"
        case = inference(
            "![X: $i]: (r @ X @ (sk @ X))", EACH_HAS_ONE, new="sk: $i > $i", notes=notes
        )
        self.assertEqual(self.finding(self.good(case), "s1")["method"], "rules")

    def test_a_note_that_does_not_fit_is_a_hint(self):
        notes = "status(esa), skolemize(Z, sk(X))"
        self.good(
            inference("![X: $i]: (r @ X @ (sk @ X))", EACH_HAS_ONE, new="sk: $i > $i", notes=notes)
        )

    def test_a_note_may_not_name_a_symbol_of_the_problem(self):
        case = inference(
            "![X: $i]: (r @ X @ (f @ X))", EACH_HAS_ONE, notes="status(esa), skolemize(Y, f(X))"
        )
        self.bad(case, "s1", "f, which is not new")


class Definitions(HigherTest):
    def test_by_a_lambda_term_and_used_uncited(self):
        steps = introduced("d", "new = (^[X: $i]: ~ (p @ X))") + step("s1", "h @ new", "a1")
        self.good(beside(steps, "h @ (^[X: $i]: ~ (p @ X))", new="new: $i > $o"))

    def test_at_its_arguments_and_used_without_them(self):
        steps = introduced("d", "![X: $i]: ((new @ X) <=> ~ (p @ X))") + step(
            "s1", "h @ new", "a1", "d"
        )
        self.good(beside(steps, "h @ (^[X: $i]: ~ (p @ X))", new="new: $i > $o"))

    def test_not_by_itself(self):
        self.not_good(beside(introduced("d", "new = (^[X: $i]: ~ (new @ X))"), new="new: $i > $o"))

    def test_by_choice_in_a_first_order_proof(self):
        problem = "fof(a1, axiom, ![X]: ?[Y]: r(X,Y)). fof(a2, axiom, ![Y]: ~ r(a,Y))."
        proof = f"""{problem}
            fof(d, definition, ![X]: sk(X) = (#[Y]: r(X,Y)), introduced(definition, [], [])).
            fof(s1, plain, ![X]: r(X,sk(X)), inference(skolemize, [status(thm)], [a1, d])).
            fof(end, plain, $false, inference(resolution, [status(thm)], [s1, a2]))."""
        self.good((problem, proof))


class Declarations(HigherTest):
    FIRST_ORDER = "fof(a1, axiom, ![X]: p(f(a,X))). fof(a2, axiom, ~ p(f(a,b)))."
    PROOF = (
        "thf(a1, axiom, !! @ (^[X: $i]: (p @ (f @ a @ X)))). thf(a2, axiom, ~ (p @ (f @ a @ b)))."
        + step("s1", "?[F: $i > $i]: ((F = (f @ a)) & (p @ (F @ b)))", "a1")
        + step("end", "$false", "s1", "a2")
    )

    def test_a_first_order_problem_keeps_its_arities(self):
        for stated in ("", "thf(t, type, f: $i > $i > $i). thf(t, type, p: $i > $o)."):
            with self.subTest(stated):
                self.good((self.FIRST_ORDER, stated + self.PROOF))

    def test_and_its_types(self):
        case = self.FIRST_ORDER, "thf(t, type, f: $i > $o > $i)." + self.PROOF
        self.bad(case, "t", "gives f another type")

    def test_a_name_at_two_arities_must_be_declared(self):
        problem = self.FIRST_ORDER + "fof(a3, axiom, p(f(a)))."
        proof = "thf(a1, axiom, ![X: $i]: (p @ (f @ a @ X))). thf(a2, axiom, ~ (p @ (f @ a @ b)))."
        proof += step("end", "$false", "a1", "a2")
        self.undecided((problem, proof), "a1", "two symbols")
        self.good((problem, "thf(t, type, f: $i > $i > $i)." + proof))

    def test_an_omitted_type_is_inferred(self):
        parent = "![P: $i > $o]: ?[Q: $i > $o]: ((h @ P) => (Q @ a))"
        self.good(inference("![P: $i > $o]: ((h @ P) => (sk @ P @ a))", parent, **ESA))
