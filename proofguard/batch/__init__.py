"""Many proofs in one run: `--batch` and `--merge`."""


class BatchError(Exception):
    """The run cannot start; the text says why, and what to do."""
