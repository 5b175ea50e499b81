"""The definitions and Skolemizations that a prover left out."""
