"""`re`, imported when it is first used. It takes longer to import than a small proof to check."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from re import Match, compile, escape, findall, finditer, fullmatch, match, search, sub

    __all__ = [
        "Match",
        "compile",
        "escape",
        "findall",
        "finditer",
        "fullmatch",
        "match",
        "search",
        "sub",
    ]
else:

    def __getattr__(name):
        if name.startswith("__"):  # the import system asks for __path__
            raise AttributeError(name)
        return getattr(__import__("re"), name)
