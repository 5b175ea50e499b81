"""Metis, which splits the conjecture into subgoals and refutes the negation of each."""

from proofguard.dialects import DENIAL, SUBGOAL

RULES = {SUBGOAL: "strip", DENIAL: "negate"}
