"""Warm processes that check proofs, so that a hang or a crash costs only one verdict."""
