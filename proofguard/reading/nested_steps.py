"""Until `extract` calls the dialects itself."""

from proofguard.dialects.pyres import repair as hoist

__all__ = ["hoist"]
