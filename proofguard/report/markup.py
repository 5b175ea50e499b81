"""What the pages share: escaping, and the frame that makes a page self-contained."""

from __future__ import annotations

import json
import os
import pkgutil
import re
from binascii import b2a_base64
from functools import lru_cache
from hashlib import sha256
from string import Template
from typing import Any

from proofguard.result.outcome import printable
from proofguard.version import VERSION

# For each verdict, its sign and the class that gives its colour.
VERDICTS = {
    "VerifiedGood": ("✓", "rules"),
    "VerifiedBad": ("✗", "flawed"),
    "Unknown": ("?", "undecided"),
    "Timeout": ("◷", "unchecked"),
}
LONGEST_NAME = 200
LONGEST_MESSAGE = 2_000
LONGEST_TEXT = 1_000_000
_SHORTEST_CUT = 200
_ROOM_FOR_FORMULAS = 20_000_000  # characters, shared out among a page's formulas
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
# A line must not end in a negation or a quantifier's sign. common.js has the same pattern.
_UNBROKEN = re.compile(r"((?:~ ?){1,4}\(*(?:[!?]\[)?[^\s~]|[!?]\[\S)")


def escape(text: str, longest: int | None = None) -> str:
    return printable(text, longest).translate(_ENTITIES)


def formula_markup(text: str, longest: int | None = None) -> str:
    parts = [part.translate(_ENTITIES) for part in _UNBROKEN.split(printable(text, longest))]
    parts[1::2] = [f'<span class="unbroken">{part}</span>' for part in parts[1::2]]
    return "".join(parts)


def relative_url(path: str) -> str:
    """Quoted, a path can name neither a scheme nor a host."""
    plain = os.fsencode(path.lstrip("/"))  # urllib would take longer to import than a page to write
    return re.sub(rb"[^\w./~-]", lambda byte: b"%%%02X" % ord(byte[0]), plain).decode()


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def sentence(phrase: str) -> str:
    return phrase and f"{phrase[0].upper()}{printable(phrase[1:], LONGEST_MESSAGE)}."


def longest_kept(texts: list[str]) -> int:
    """The length at which to cut formulas so that they fit. Short ones leave room for the long."""
    room = _ROOM_FOR_FORMULAS
    for placed, length in enumerate(sorted(map(len, texts))):
        share = room // (len(texts) - placed)
        if length > share:
            return min(max(share, _SHORTEST_CUT), LONGEST_TEXT)
        room -= length
    return LONGEST_TEXT


def cut(text: str, room: int) -> str:
    if len(text) <= room:
        return text
    return f"{text[:room]} … [{count(len(text) - room, 'more character')}, which --json has]"


def harmless(value: Any, longest: int = LONGEST_NAME) -> Any:
    """Data whose texts hold nothing invisible."""
    if isinstance(value, dict):
        return {printable(key): harmless(part, longest) for key, part in value.items()}
    if isinstance(value, (list, tuple)):
        return [harmless(part, longest) for part in value]
    return printable(value, longest) if isinstance(value, str) else value


@lru_cache(maxsize=None)
def asset(name: str) -> str:
    return (pkgutil.get_data("proofguard.report", f"assets/{name}") or b"").decode()


def document(title: str, body: str, assets: tuple[str, ...], data: object) -> str:
    """`title` and `body` are markup. The scripts find `data` in the constant of that name."""
    style, style_hash = _bundle(".css", assets)
    script, script_hash = _bundle(".js", assets)
    return Template(asset("frame.html")).substitute(
        title=title,
        body=body,
        version=VERSION,
        style=style,
        script=script,
        # Should users' text ever get in as markup, the browser still runs and loads none of it.
        style_hash=style_hash,
        script_hash=script_hash,
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )


@lru_cache(maxsize=None)
def _bundle(suffix: str, assets: tuple[str, ...]) -> tuple[str, str]:
    """The assets of one kind, and their hash. A batch writes many pages with the same."""
    text = "".join(asset(name) for name in (f"common{suffix}", *assets) if name.endswith(suffix))
    return text, "sha256-" + b2a_base64(sha256(text.encode()).digest(), newline=False).decode()
