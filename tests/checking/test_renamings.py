"""A dialect's renaming must not make two words one."""

from support.proofs import ProofTest, beside, introduced, step


def clauses(case):
    return [text.replace("fof(", "cnf(") for text in case]


class Renamings(ProofTest):
    profiles = ("sound",)

    def test_a_word_that_is_read_as_a_variable_is_not_captured(self):
        case = clauses(beside(step("s", "![X]: r(X,u)", "a", rule="res"), a="r(X,X)"))
        case[1] = case[1].replace("cnf(a, axiom, r(X,X), file('problem.p', a)).", "")
        self.bad(case, "s", "does not follow")

    def test_a_marked_word_may_be_the_proofs_own(self):
        self.good(beside(introduced("d", "p__dfg <=> ~ p"), a="p"))

    def test_a_sorted_variable_is_not_merged_with_another(self):
        self.good(beside(step("s", "r(X_$i,X_$i)", "a"), a="r(X,X)"))
        self.unreadable(beside(step("s", "r(X_$i,X__i)", "a"), a="r(X,X)"), "syntax error")
