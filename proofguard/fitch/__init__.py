"""Natural deduction in the AlienLogic format. The names in `__all__` are public.

Only `checker`, `certificate`, and the lines, parsers and rules under them are trusted. The searches
for a proof or a certificate hand in what they find: a bug in one costs a verdict, never soundness.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.fitch.formula import Formula
    from proofguard.fitch.lines import Derivation, Line
    from proofguard.fitch.world import Condition, World
    from proofguard.fitch.world_file import load_world

__all__ = ["Condition", "Derivation", "Formula", "Line", "World", "load_world"]

_MODULES = {
    "Condition": "world",
    "Derivation": "lines",
    "Formula": "formula",
    "Line": "lines",
    "World": "world",
    "load_world": "world_file",
}


def __getattr__(name: str) -> object:
    """Import on first use: telling the format of a text needs none of these."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(__import__(f"{__name__}.{_MODULES[name]}", fromlist=[name]), name)
