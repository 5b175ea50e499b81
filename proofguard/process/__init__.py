"""Warm processes that check proofs, so that a hang or a crash costs only one verdict."""

import sys

if sys.platform == "win32":  # before any module here asks for fcntl or resource
    raise ImportError("Windows is not supported; run ProofGuard under WSL or in a container")
