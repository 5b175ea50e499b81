"""Writes a derivation as a Lean 4 theorem, which needs no library and no search."""

from proofguard.export.lean.theorem import lean_file

__all__ = ["lean_file"]
