"""Finds a proof's problem from the proof."""

from __future__ import annotations

import os
import re

from proofguard.reading import lookups
from proofguard.reading.formats import answer_kind
from proofguard.reading.layouts import origin_of
from proofguard.reading.mistakes import refuting
from proover import InputError, Statement, unquoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from proover import Note

PACKED = (".gz", ".xz", ".bz2")
_ENDINGS = (".p", *[f".p{ending}" for ending in PACKED])
_MOST_CANDIDATES = 8  # of the files that the leaves cite, each of which must be loaded
# An extension; a folder, which "n/a" and "12ms/30ms" lack; or the name of a TPTP problem.
_LIKE_A_PATH = (
    r"\w\.[A-Za-z]\w*$|^(?!(?i:n/a)$|[\d.]+[a-z]*/[\d.]+[a-z]*$).*[/\\]|^[A-Z]{3}\d{3}[-+_^=]"
)
_WORDS_WITH_SLASHES = r"(?i)(?!.*problems/)[a-z_-]+(?:/[a-z_-]+)+"
_LIBRARY_HEADER = r"(?m)^[ \t]*%[ \t]*Problem[ \t]*:[ \t]*([\w+^=.-]+)"


def header_path(text: str, steps: list[Statement], problem: str | None = None) -> str | None:
    """The path in the competition's header line, `% Proof : path`.

    A remark such as "% Proof: 0.02s" is no header. A bare word is one only if it is the name of
    the file `problem`, or like the name of a TPTP problem; and "resolution/paramodulation" only
    if that file, or one that a leaf cites, is named so.
    """
    own = os.path.basename(problem or "")
    stems: set[str] = set()
    for value in _header_values(text, steps[0]):
        if value.endswith(_ENDINGS) or own in [value + ending for ending in ("", *PACKED)]:
            return value
        if not re.search(_LIKE_A_PATH, value):
            continue
        if not re.fullmatch(_WORDS_WITH_SLASHES, value):
            return value
        stems = stems or {base_name(each).partition(".")[0] for each in (own, *_cited_files(steps))}
        if base_name(value) in stems:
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


def find_problem(
    texts: list[str],
    steps: list[Statement],
    proof_path: str | None,
    root: str | None,
    files_of: Callable[[str], Iterable[str]],
) -> str:
    """`texts` has the proof and, last, the whole answer that holds it.

    `files_of` gives a problem's own file and those that it includes.
    """
    folder = os.path.dirname(proof_path or "")
    headers = [header_path(t, steps) or _bare_header(t, steps[0], folder) for t in texts]
    header = headers[0] or headers[-1]
    everywhere = _cited_files(steps)
    cited = _cited_files([step for step in steps if step.is_conjecture]) or everywhere
    if everywhere[1:] and not (header and _existing(_places(header, folder))):
        if cited[1:]:
            cited = _including_the_others(cited, folder, files_of)
        elif cited != [name for name in everywhere if name.endswith(_ENDINGS)]:
            _require_no_include(cited[0], _including_the_others(everywhere, folder, files_of))
    named = [name for name in (header, *cited[: len(cited) == 1]) if name]
    places = [place for name in named for place in _places(name, folder)]
    found = _existing([*places, *_places_in_library(texts[-1], root)])
    for place in found:
        if not (proof_path and os.path.samefile(place, proof_path)):
            return tidied(place)
    if found:
        return found[-1]  # it is the proof itself, and is refused with that reason
    if not named and answer_kind(texts[0]) == "model":
        raise InputError("the model names no problem; give it too: proover-check PROBLEM MODEL")
    if not named and not any(step.source for step in steps) and not refuting(steps):
        raise InputError(
            f"{proof_path or 'stdin'} looks like a problem, not a proof; "
            "give both: proover-check PROBLEM PROOF"
        )
    missing = f"cannot find the problem {named[0]}" if named else "the proof names no problem"
    raise InputError(f"{missing}; give it as an argument: proover-check PROBLEM PROOF")


def rivals(text: str, root: str | None, problem: str) -> list[str]:
    """The files other than `problem` that `% Problem` headers name in the library."""
    found = _existing(_places_in_library(text, root))
    return [tidied(place) for place in found if not os.path.samefile(place, problem)]


def tidied(path: str) -> str:
    """Without `..`, unless a link makes that another file."""
    short = os.path.normpath(path)
    try:
        return short if short == path or os.path.samefile(short, path) else path
    except OSError:
        return path


def _existing(places: Iterable[str]) -> list[str]:
    plain = list(dict.fromkeys(places))
    packed = [place + ending for ending in PACKED for place in plain]
    return list(filter(lookups.exists, plain)) or list(filter(lookups.exists, packed))


def _bare_header(text: str, first_step: Statement, folder: str) -> str | None:
    """A header's value that does not look like a path, and yet is one."""
    for value in _header_values(text, first_step):
        if any(map(os.path.isfile, _existing(_places(value, folder)))):
            return value
    return None


def _cited_files(steps: list[Statement]) -> list[str]:
    return list(dict.fromkeys(unquoted(each[1][0]) for each in map(_file_source, steps) if each))


def _require_no_include(name: str, outermost: list[str]) -> None:
    """Alone, it would lack axioms. And the other file may be a leaf's way of adding some."""
    if os.path.normpath(name) not in map(os.path.normpath, outermost):
        raise InputError(
            f"the conjecture is from {name}, and other leaves are from {outermost[0]}; "
            "give the problem as an argument: proover-check PROBLEM PROOF"
        )


def _file_source(step: Statement) -> Note:
    """Its file(...), which may stand as the one parent of an inference; or ()."""
    source = origin_of(step) or step.source
    return source if len(source) > 1 and source[0] == "file" else ()


def _including_the_others(
    names: list[str], folder: str, files_of: Callable[[str], Iterable[str]]
) -> list[str]:
    """The one of them that has all the others among its includes; or, without one, them all."""
    wanted = set(map(base_name, names))
    likeliest = sorted(names, key=lambda name: not name.endswith(_ENDINGS))[:_MOST_CANDIDATES]
    for name in likeliest:
        for place in _existing(_places(name, folder))[:1]:
            try:
                if wanted <= {base_name(name), *map(base_name, files_of(place))}:
                    return [name]
            except InputError:
                if name.endswith(_ENDINGS):  # its fault is then the news
                    return [name]
    problems = [name for name in names if name.endswith(_ENDINGS)]
    is_lost = len(problems) == 1 and not _existing(_places(problems[0], folder))
    return problems if is_lost else names


def base_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def _places(name: str, folder: str) -> Iterator[str]:
    name = os.fsdecode(name.encode("utf-8", "replace"))  # the locale may be unable to spell it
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


def _places_in_library(text: str, root: str | None) -> Iterator[str]:
    if root and "Problem" in text:
        for header in dict.fromkeys(re.findall(_LIBRARY_HEADER, text)):
            name = header if header.endswith(".p") else f"{header}.p"
            yield os.path.join(root, "Problems", name[:3], name)
            yield os.path.join(root, "Problems", name)
