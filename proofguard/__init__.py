"""ProofGuard: an independent checker for machine-made proofs.

    result = proofguard.check("proof.s", "problem.p")
    print(result.verdict, result.reason)

The names in `__all__` are the public API; the modules of this package are not.
"""

# Every run of the command starts here, so a name is imported only when it is first used.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.api import check, check_many, check_text, check_texts
    from proofguard.fitch import World
    from proofguard.result.comparison import compare
    from proofguard.result.stored import Result, Step, load_results
    from proofguard.version import VERSION

    __version__ = VERSION
else:
    _HOMES = {
        "check": "api.check",
        "check_many": "api.check_many",
        "check_text": "api.check_text",
        "check_texts": "api.check_texts",
        "compare": "result.comparison.compare",
        "load_results": "result.stored.load_results",
        "Result": "result.stored.Result",
        "Step": "result.stored.Step",
        "World": "fitch.World",
        "__version__": "version.VERSION",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module, _, attribute = _HOMES[name].rpartition(".")
        home = __import__(f"{__name__}.{module}", fromlist=[attribute])
        globals()[name] = getattr(home, attribute)
        return globals()[name]

    def __dir__() -> "list[str]":
        return sorted({*globals(), *_HOMES})


__all__ = [
    "Result",
    "Step",
    "World",
    "check",
    "check_many",
    "check_text",
    "check_texts",
    "compare",
    "load_results",
]
