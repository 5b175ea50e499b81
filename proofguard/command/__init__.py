"""The command: arguments in, one status line out."""

import sys

try:
    from proofguard.command.loading import CachedModules
except ImportError:  # this Python keeps its import machinery elsewhere
    pass
else:
    sys.meta_path.insert(0, CachedModules)
