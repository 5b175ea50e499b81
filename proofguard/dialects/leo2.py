"""LEO-II."""

from proofguard.dialects import CASE, CLAUSIFYING, INCOMPLETE, OTHER

RULES = {
    CASE: "split_conjecture",
    CLAUSIFYING: "extcnf standard_extcnf standard_cnf extcnf_combined extcnf_forall_neg extuni",
    # What it hands to a first-order prover is an encoding, in symbols of its own.
    INCOMPLETE: "fofify fof_translation",
    OTHER: """unfold_def copy sim res fac_restr flexflex fo_atp_e solved_all_splits extcnf_equal_neg
        extcnf_equal_pos extcnf_forall_pos extcnf_not_neg extcnf_not_pos extcnf_or_neg
        extcnf_or_pos""",
}
