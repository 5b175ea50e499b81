"""Lists of ground instances."""

from support.proofs import BAD, ProofTest, given


def listed(*instances):
    lines = [
        f"cnf(g{n}, plain, {clause}, inference(ground_cnf, [], [{origin}])).\n"
        for n, (clause, name) in enumerate(instances)
        for origin in [f"file('problem.p', {name})" if name else "theory(equality)"]
    ]
    return f"% SZS output start ListOfCNF\n{''.join(lines)}% SZS output end ListOfCNF\n"


class Lists(ProofTest):
    profiles = ("sound",)

    def test_skolem_terms_are_told_from_the_terms_that_were_put_in(self):
        problem, _ = given("![X]: ?[Y,Z]: (r(X,Y) & r(Y,Z))", a="![X]: ?[Y]: r(X,Y)")
        proof = listed(
            ("r(sK1,sK0(sK1))", "a"),
            ("r(sK0(sK1),sK0(sK0(sK1)))", "a"),
            ("~ r(sK1,sK0(sK1)) | ~ r(sK0(sK1),sK0(sK0(sK1)))", "c"),
        )
        outcome = self.good((problem, proof))
        self.assertEqual((outcome.established, outcome.used_axioms()), ("Theorem", ["a"]))

    def test_a_skolem_term_must_vary_with_its_variable(self):
        problem, _ = given("?[Y]: (r(k,Y) & r(m,Y))", a="![X]: ?[Y]: r(X,Y)")
        proof = listed(("r(k,sK0)", "a"), ("r(m,sK0)", "a"), ("~ r(k,sK0) | ~ r(m,sK0)", "c"))
        self.expect(BAD, (problem, proof), "countermodel")

    def test_named_subformulas(self):
        problem, _ = given("?[X]: (p(X) | r(X))", a="![X]: ((p(X) & q(X)) | (r(X) & s(X)))")
        clauses = ("p(sG) | sP0(sG)", "a"), ("r(sG) | ~ sP0(sG)", "a")
        self.good((problem, listed(*clauses, ("~ p(sG)", "c"), ("~ r(sG)", "c"))))

    def test_equality_as_a_predicate(self):
        problem, _ = given("p(m)", a="k = m", b="p(k)")
        axiom = ("~ sPE(k,m) | ~ p(k) | p(m)", None)
        proof = listed(("sPE(k,m)", "a"), ("p(k)", "b"), ("~ p(m)", "c"), axiom)
        self.good((problem, proof))
        self.bad((problem, proof.replace(" | ~ p(k) | p(m)", "")), "g3", "not given")

    def test_a_list_with_a_model(self):
        problem, _ = given("q", a="p", b="p => q")
        outcome = self.expect(BAD, (problem, listed(("p", "a"), ("~ q", "c"))), "not contradictory")
        self.assertIsNotNone(self.finding(outcome, "all_instances")["countermodel"])

    def test_leaves_alone_are_a_list_only_if_marked_and_ground(self):
        problem = "cnf(a, axiom, p(X)). cnf(b, axiom, ~ p(k))."
        leaves = "cnf(a, axiom, p({}), file(f, a)).\ncnf(b, axiom, ~ p(k), file(f, b)).\n"
        marked = f"% SZS output begin Proof\n{leaves}% SZS output end Proof\n"
        self.good((problem, marked.format("k")))
        for proof in (marked.format("X"), leaves.format("k")):
            self.expect(BAD, (problem, proof), "derives $false")
