"""A verdict does not depend on the order of the steps."""

from itertools import permutations

from support.proofs import ProofTest, leaf, step


class RepeatedNames(ProofTest):
    def test_each_leaf_of_one_name_may_follow_the_step_that_cites_it(self):
        problem = "fof(a, axiom, p). fof(a, axiom, ~ p)."
        lines = [leaf("a", "axiom", "p"), leaf("a", "axiom", "~ p"), step("b", "$false", "a", "a")]
        for order in permutations(lines):
            self.good((problem, "".join(order)), profile="sound")
