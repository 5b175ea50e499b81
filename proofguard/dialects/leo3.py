"""Leo-III."""

from proofguard.dialects import CLAUSIFYING, INCOMPLETE, NEGATING, OTHER

RULES = {
    NEGATING: "neg_conjecture",
    CLAUSIFYING: "cnf cnfConj func_ext detectInverse solveFuncSpec",
    # These rest on what it has noticed in the problem: that a symbol is AC, or a sort is finite.
    INCOMPLETE: "ac_simp domainConstraint",
    OTHER: """defexp_and_simp_and_etaexpand polarity_switch lifteq replace_leibeq replace_andrewseq
        simplifyReflect simp miniscope bool_ext flex_uni pre_uni pattern_uni prim_subst
        eqfactor_ordered paramod_ordered""",
}
