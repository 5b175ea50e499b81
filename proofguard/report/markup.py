"""What the two pages share: escaping, and the frame that makes a page self-contained."""

from __future__ import annotations

import json
import os
from binascii import b2a_base64
from hashlib import sha256
from string import Template
from typing import Sequence

from proofguard.result.outcome import printable
from proofguard.version import VERSION

# For each verdict, its sign and the class that gives its colour.
VERDICTS = {
    "VerifiedGood": ("✓", "rules"),
    "VerifiedBad": ("✗", "flawed"),
    "Unknown": ("?", "undecided"),
    "Timeout": ("◷", "unchecked"),
}
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def escape(text: str, longest: int | None = None) -> str:
    return printable(text, longest).translate(_ENTITIES)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def asset(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), "assets", name), encoding="utf-8") as file:
        return file.read()


def document(title: str, body: str, style: str, scripts: Sequence[str], data: object) -> str:
    """`title` and `body` are markup. The scripts find `data` in the constant of that name."""
    css = asset("common.css") + asset(style)
    script = "".join(map(asset, ["common.js", *scripts])) if scripts else ""
    return Template(asset("frame.html")).substitute(
        title=title,
        body=body,
        version=VERSION,
        style=css,
        script=script,
        # Should users' text ever get in as markup, the browser still runs and loads none of it.
        style_hash=_hash(css),
        script_hash=_hash(script),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _hash(text: str) -> str:
    return "sha256-" + b2a_base64(sha256(text.encode()).digest(), newline=False).decode()
