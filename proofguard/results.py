"""Where a pickle of release 2.0 looks for its classes."""

from proofguard.result.stored import Result, Step

__all__ = ["Result", "Step"]
