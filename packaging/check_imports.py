"""usage: check_imports.py FOLDER

Fails unless this interpreter can import all that the code in FOLDER imports, also inside
functions, where no ordinary run may ever come by.
"""

import ast
import sys
from pathlib import Path

# The checker, and the library on its behalf, import these by a name that they compute.
IMPORTED_BY_NAME = ("gzip", "bz2", "lzma", "encodings.utf_16", "encodings.cp437")


def is_optional(node):
    """Whether the body of this statement is for type checkers, or copes with a missing module."""
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "TYPE_CHECKING"
    caught = [handler.type for handler in getattr(node, "handlers", []) if handler.type]
    return any("ImportError" in ast.unparse(kind) for kind in caught)


def imports(node):
    """The import statements below a node that may run."""
    if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level):
        yield node
    skipped = node.body if is_optional(node) else []
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from imports(child)


def failures(folder):
    files = sorted(folder.rglob("*.py"))
    if not files:
        yield f"{folder} holds no Python file"
    for name in IMPORTED_BY_NAME:
        try:
            __import__(name)
        except ImportError as error:
            yield f"{name}: {error}"
    for file in files:
        for statement in imports(ast.parse(file.read_bytes(), str(file))):
            try:
                exec(ast.unparse(statement), {})
            except ImportError as error:
                yield f"{file.relative_to(folder)}:{statement.lineno}: {error}"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit("\n".join(failures(Path(sys.argv[1]))) or None)
