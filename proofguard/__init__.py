"""ProofGuard: an independent checker for machine-made proofs."""
