"""Writes a refutation or a model as a Lean 4 theorem, which needs no library."""
