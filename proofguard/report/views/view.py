"""What a view hands to the page."""

from __future__ import annotations

from typing import NamedTuple


class Trouble(NamedTuple):
    """Something flawed or undecided, which the verdict links to."""

    kind: str
    sign: str
    name: str
    formula: str
    address: str


class View(NamedTuple):
    markup: str = ""
    assets: tuple[str, ...] = ()  # styles and scripts
    data: object = None  # for the scripts
    troubles: list[Trouble] = []  # noqa: RUF012 (never changed)
