"""The tables of a countermodel or a checked model, in the one shape that every report draws."""

from __future__ import annotations

from itertools import product

from proofguard.report.phrases import value_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.result.outcome import Record

OPEN = "?"  # an entry that a model leaves open
_LARGEST_GRID = 12
_FEW_ENTRIES = 16  # so many are taken in at a glance


def model_tables(model: Record) -> Record:
    """The `decisive` entries of a large model, the `definitions`, `constants` and `tables`.

    A cell is a text and whether it is decisive; an entry is a term and its cell. A table has a
    `name`, a `type`, a `rest` that speaks for what is left out, and either `entries` or a grid
    of `columns` and `rows`, each row with its label first.
    """
    symbols = [*model["functions"], *model["predicates"]]
    definitions = [symbol["definition"] for symbol in symbols if "definition" in symbol]
    symbols = [symbol for symbol in symbols if "definition" not in symbol]
    decisive = [
        _entry(symbol, entry)
        for symbol in symbols
        for entry in symbol["entries"]
        if entry.get("decisive")
    ]
    large = sum(len(symbol["entries"]) for symbol in symbols) > _FEW_ENTRIES
    symbols.sort(key=lambda symbol: not any(entry.get("decisive") for entry in symbol["entries"]))
    return {
        "decisive": decisive if large else [],
        "definitions": definitions,
        "constants": [_constant(symbol) for symbol in symbols if not symbol["arity"]],
        "tables": [_table(symbol, model) for symbol in symbols if symbol["arity"]],
    }


def _cell(entry: Record) -> list[object]:
    return [value_text(entry["value"]), bool(entry.get("decisive"))]


def _entry(symbol: Record, entry: Record) -> list[object]:
    arguments = ",".join(map(value_text, entry["arguments"]))
    return [f"{symbol['name']}({arguments})" if arguments else symbol["name"], *_cell(entry)]


def _otherwise(symbol: Record) -> str:
    return OPEN if symbol.get("default") is None else value_text(symbol["default"])


def _constant(symbol: Record) -> list[object]:
    if symbol["entries"]:
        return _entry(symbol, symbol["entries"][0])
    return [symbol["name"], _otherwise(symbol), False]


def _table(symbol: Record, model: Record) -> Record:
    table = {"name": symbol["name"], "type": symbol.get("type") or "", "rest": ""}
    entries, otherwise = symbol["entries"], _otherwise(symbol)
    axes = _axes(symbol, model)
    if axes:
        cells = {tuple(entry["arguments"]): _cell(entry) for entry in entries}
        if otherwise == OPEN and any(at not in cells for at in product(*axes)):
            table["rest"] = f"{OPEN} is left open"
        rows = [
            [
                "".join(map(value_text, first)),
                *(cells.get((*first, last), [otherwise, False]) for last in axes[-1]),
            ]
            for first in product(*axes[:-1])
        ]
        return {**table, "columns": [value_text(label) for label in axes[-1]], "rows": rows}
    if otherwise != OPEN:
        entries = [e for e in entries if e.get("decisive") or value_text(e["value"]) != otherwise]
        table["rest"] = f"{otherwise} {'elsewhere' if entries else 'everywhere'}"
    elif not entries:
        table["rest"] = "left open"
    if symbol.get("omitted"):
        table["rest"] = f"{symbol['omitted']:,} more entries are not shown"
    ordered = sorted(entries, key=lambda entry: not entry.get("decisive"))
    return {**table, "entries": [_entry(symbol, entry) for entry in ordered]}


def _axes(symbol: Record, model: Record) -> list[list[object]] | None:
    """The labels of a grid, if the table is small and it is known what its arguments range over."""
    if symbol["arity"] > 2 or symbol.get("omitted"):
        return None
    places = zip(*(entry["arguments"] for entry in symbol["entries"]))
    seen: list[list[object]] = [list(dict.fromkeys(place)) for place in places]
    if "size" not in model:  # a checked model, whose elements have names
        domains = [sort["elements"] for sort in model["sorts"]]
        axes = [next((d for d in domains if set(labels) <= set(d)), labels) for labels in seen]
    elif not model.get("sorts"):
        axes = [list(range(model["size"]))] * symbol["arity"]
    else:  # only a full table tells the sizes of its sorts; one of numbers is never full
        axes = seen
        points = len(seen[0]) * (len(seen[1]) if seen[1:] else 1) if seen else 0
        sizes = {2, *model["sorts"].values()}  # $o has two elements
        if points != len(symbol["entries"]) or any(
            isinstance(labels[0], str) or len(labels) not in sizes for labels in seen
        ):
            return None
    return axes if axes and max(map(len, axes)) <= _LARGEST_GRID else None
