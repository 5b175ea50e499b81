"""Imports point one way, those inside functions and those for annotations too."""

import ast
import unittest

from support import ROOT

# From low to high. Parts of one tier may import each other, but only one way.
TIERS = (
    ("proover",),
    ("version", "request", "options", "runtime", "output", "notation"),
    ("dialects", "reading", "search", "result", "results"),
    ("checking", "formats", "models", "export", "explain", "fitch"),
    ("answer",),
    ("report",),
    ("process",),
    ("batch", "api"),
    ("command", "__main__", "proofguard"),  # the last is the package's __init__.py
)
TIER_OF = {part: tier for tier, parts in enumerate(TIERS) for part in parts}


def sources():
    """The text of each module of the product, by its dotted name."""
    files = [ROOT / "proover.py", *sorted((ROOT / "proofguard").rglob("*.py"))]
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return {name: file.read_bytes() for name, file in zip(names, files)}


def imports_of(name, text, modules):
    found = set()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            above = name.split(".")[: -node.level] if node.level else []
            home = ".".join([*above, *filter(None, [node.module])])
            inner = (f"{home}.{alias.name}" for alias in node.names)
            found |= {each if each in modules else home for each in inner}
    return found & modules


def part_of(module):
    return "answer" if ".checking.answer" in module else module.split(".")[:2][-1]


def circle_in(graph):
    """Some circle, as the list of its members, or None."""
    finished = set()

    def visit(path):
        for target in sorted(graph.get(path[-1], set()) - finished):
            circle = [*path[path.index(target) :], target] if target in path else None
            circle = circle or visit([*path, target])
            if circle:
                return circle
        finished.add(path[-1])
        return None

    return next(filter(None, (visit([start]) for start in sorted(graph))), None)


def faults(texts):
    modules = {name: name.replace(".__init__", "") for name in texts}
    known = set(modules.values())
    graph = {modules[name]: imports_of(name, text, known) for name, text in texts.items()}
    strangers = sorted(set(map(part_of, graph)) - set(TIER_OF))
    if strangers:
        return [f"give {part} its place in TIERS of test_imports.py" for part in strangers]
    found, parts = [], {}
    for module, targets in graph.items():
        own = part_of(module)
        higher = sorted(each for each in targets if TIER_OF[part_of(each)] > TIER_OF[own])
        found += [f"{module} imports {each}, which is above it" for each in higher]
        parts.setdefault(own, set()).update(set(map(part_of, targets)) - {own})
    circle = circle_in(graph) or circle_in(parts)
    return found + ([f"a circle: {' -> '.join(circle)}"] if circle else [])


class Imports(unittest.TestCase):
    def test_the_product(self):
        self.assertEqual(faults(sources()), [])

    def test_each_kind_of_fault_is_found(self):
        for texts, fault in [
            ({"request": "def f():\n import proofguard.api", "api": ""}, "which is above it"),
            ({"fitch.a": "from . import b", "fitch.b": "from .a import x"}, "a circle"),
            (
                {
                    "checking.a": "from proofguard.models import x",
                    "models.__init__": "",
                    "models.b": "from proofguard.checking import a",
                },
                "a circle: checking -> models -> checking",
            ),
            ({"novelty": ""}, "give novelty its place"),
        ]:
            with self.subTest(fault):
                [found] = faults({f"proofguard.{name}": text for name, text in texts.items()})
                self.assertIn(fault, found)
