"""Finds a proof's problem from the proof."""

from __future__ import annotations

import os
import re

from proofguard.reading import lookups
from proofguard.reading.files import system_name
from proofguard.reading.formats import answer_kind
from proofguard.reading.mistakes import refuting
from proover import InputError, Statement, unquoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_ENDINGS = (".p", ".p.gz")
# An extension; a folder, which "n/a" and "12ms/30ms" lack; or the name of a TPTP problem.
_LIKE_A_PATH = (
    r"\w\.[A-Za-z]\w*$|^(?!(?i:n/a)$|[\d.]+[a-z]*/[\d.]+[a-z]*$).*[/\\]|^[A-Z]{3}\d{3}[-+_^=]"
)
_LIBRARY_HEADER = r"(?m)^[ \t]*%[ \t]*Problem[ \t]*:[ \t]*([\w+^=.-]+)"


def header_path(text: str, first_step: Statement, problem: str | None = None) -> str | None:
    """The path in the competition's header line, `% Proof : path`.

    A remark such as "% Proof: 0.02s" is no header. A bare word is one only if it is the name of
    the file `problem`, or like the name of a TPTP problem.
    """
    for value in _header_values(text, first_step):
        if value.endswith(_ENDINGS) or value == os.path.basename(problem or ""):
            return value
        if re.search(_LIKE_A_PATH, value):
            return value
    return None


def _header_values(text: str, first_step: Statement) -> Iterator[str]:
    line, counted, after = 1, 0, 0
    while (place := text.find("Proof", after)) >= 0:
        after = text.find("\n", place) + 1 or len(text)
        key, _, value = text[text.rfind("\n", 0, place) + 1 : after].partition(":")
        if "".join(key.split()) != "%Proof":
            continue
        line, counted = line + text.count("\n", counted, place), place
        value = value.strip().strip("'\"")
        # Several words, or a line of the log that follows the steps, are seldom a path.
        if value.endswith(_ENDINGS) or (len(value.split()) == 1 and line <= first_step.line):
            yield value


def find_problem(text: str, steps: list[Statement], proof_path: str | None) -> str:
    folder = os.path.dirname(proof_path or "")
    header = header_path(text, steps[0]) or _bare_header(text, steps[0], folder)
    named = [name for name in (header, _cited_file(steps)) if name]
    places = [place for name in named for place in _places(system_name(name), folder)]
    places += _places_in_library(text)
    itself = None
    for place in filter(lookups.exists, [*places, *[f"{place}.gz" for place in places]]):
        if not (proof_path and os.path.samefile(place, proof_path)):
            return place
        itself = place
    if itself:
        return itself  # which is then refused, with that reason
    if not named and answer_kind(text) == "model":
        raise InputError("the model names no problem; give it too: proover-check PROBLEM MODEL")
    if not named and not any(step.source for step in steps) and not refuting(steps):
        raise InputError(
            f"{proof_path or 'stdin'} looks like a problem, not a proof; "
            "give both: proover-check PROBLEM PROOF"
        )
    missing = f"cannot find the problem {named[0]}" if named else "the proof names no problem"
    raise InputError(f"{missing}; give it as an argument: proover-check PROBLEM PROOF")


def _bare_header(text: str, first_step: Statement, folder: str) -> str | None:
    """A header's value that does not look like a path, and yet is one."""
    for value in _header_values(text, first_step):
        if any(map(os.path.isfile, filter(lookups.exists, _places(system_name(value), folder)))):
            return value
    return None


def _cited_file(steps: list[Statement]) -> str | None:
    leaves = [step for step in steps if len(step.source) > 1 and step.source[0] == "file"]
    files = {
        leaf.source[1][0] for leaf in [each for each in leaves if each.is_conjecture] or leaves
    }
    return unquoted(files.pop()) if len(files) == 1 else None


def _places(name: str, folder: str) -> Iterator[str]:
    portable = name.replace("\\", "/")  # it may have been written on Windows
    for spelling in dict.fromkeys((name, portable)):
        yield spelling
        yield os.path.join(folder, spelling)
    try:
        base, above = os.path.basename(portable), os.path.abspath(folder)
    except OSError:  # the working directory is gone
        return
    while base:
        yield os.path.join(above, "Problems", base)
        if above == os.path.dirname(above):
            return
        above = os.path.dirname(above)


def _places_in_library(text: str) -> Iterator[str]:
    root = os.environ.get("TPTP")
    header = re.search(_LIBRARY_HEADER, text) if root else None
    if root and header:
        name = header[1] if header[1].endswith(".p") else f"{header[1]}.p"
        yield os.path.join(root, "Problems", name[:3], name)
        yield os.path.join(root, "Problems", name)
