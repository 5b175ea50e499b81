"""The engine's findings as plain data."""

from __future__ import annotations

import os
import re
from functools import lru_cache
from itertools import count, product
from time import monotonic

import proover
from proofguard.result.outcome import printable, step_record
from proover import FUN, PRED, Goal, Model, Step, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.result.outcome import Record
    from proover import Node, Symbol

_LARGEST_FULL_TABLE = 256
_MISREAD = r"""\$answer$|'[-+$"0-9]"""  # E 3.5 strips quotes: it takes '$false' for $false


def step_records(steps: list[Step], formulas: bool) -> list[Record]:
    return [_record(step, formulas) for step in steps]


def _record(step: Step, formulas: bool) -> Record:
    statement, goal = step.statement, step.goal
    accepted = step.outcome == proover.ACCEPTED
    return step_record(
        step.name,
        statement.line,
        show(statement.formula, statement.binders) if formulas else "",
        step.outcome,
        role=statement.role,
        rule=step.rule or None,
        parents=list(dict.fromkeys(step.parents)),
        justification=step.justification if accepted else None,
        method=step.method if accepted or step.outcome == proover.FLAWED else None,
        message=step.message or None,
        countermodel=_countermodel(step, goal, goal.model) if goal and goal.model else None,
        obligation=_obligation(step, goal) if goal and formulas else None,
    )


def _obligation(step: Step, goal: Goal) -> str:
    renamed = _renamings(proover.symbols(*goal.premises, goal.conclusion))

    def spell(node: Node) -> str:
        return renamed.get(proover.symbol_of(node)) or str(node.name)

    lines = [
        f"% {new} stands for the {kind} {printable(str(name))}/{arity}"
        for (kind, name, arity), new in renamed.items()
    ]
    for number, premise in enumerate(goal.premises, 1):
        lines.append(f"fof(premise_{number}, axiom, {show(premise, (), spell)}).")
    names = step.statement.binders if goal.conclusion is step.formula else ()
    return "\n".join([*lines, f"fof(step, conjecture, {show(goal.conclusion, names, spell)}).\n"])


def _renamings(symbols: set[Symbol]) -> dict[Symbol, str]:
    """New names for what a prover would misread: a name's second use, or a reserved word."""
    named = sorted(
        (symbol for symbol in symbols if symbol[0] in (FUN, PRED)),
        key=lambda symbol: (symbol[0], str(symbol[1]), symbol[2]),
    )
    taken = {name for _, name, _ in named}
    unused = (name for number in count(1) if (name := f"renamed_{number}") not in taken)
    renamed, seen = {}, set()
    for symbol in named:
        if symbol[1] in seen or re.match(_MISREAD, str(symbol[1])):
            renamed[symbol] = next(unused)
        seen.add(symbol[1])
    return renamed


def _countermodel(step: Step, goal: Goal, model: Model) -> Record:
    found = sorted(proover.symbols(*goal.premises, goal.conclusion), key=str)
    return {
        "size": model.size,
        "functions": [_table(model, symbol, int) for symbol in found if symbol[0] == FUN],
        "predicates": [_table(model, symbol, bool) for symbol in found if symbol[0] == PRED],
        "false_formula": "step" if goal.conclusion is step.formula else "expected",
        "failing_instance": _failing_instance(step, model)
        if goal.conclusion is step.formula
        else {},
    }


def _table(model: Model, symbol: Symbol, kind: type[int]) -> Record:
    _, name, arity = symbol
    table = model.tables.get(symbol, {})
    full = model.size**arity <= _LARGEST_FULL_TABLE
    points = product(range(model.size), repeat=arity) if full else sorted(table)
    entries = [{"arguments": list(at), "value": kind(table.get(at, 0))} for at in points]
    return {"name": name, "arity": arity, "entries": entries, "default": kind(0)}


def _failing_instance(step: Step, model: Model) -> dict[str, int]:
    length, body = proover.prefix(step.formula)
    try:
        universal = proover.quantify(length, proover.normal(body))
        values = model.counterexample(universal, [], monotonic() + 1) or []
    except proover.OutOfTimeError:
        values = []
    return dict(zip(step.statement.binders[:length], values))


@lru_cache(maxsize=8)
def eprover_version(command: str, path: str | None) -> str | None:
    """`path` is PATH: it is an argument so that the cache depends on it."""
    import select
    import subprocess

    held, lifeline = os.pipe()
    try:
        with subprocess.Popen(
            [command, "--version"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            pass_fds=[held],
            start_new_session=True,
        ) as process:
            try:
                proover.kill_on_hangup(held, -process.pid)
                pipes = [process.stdout] if process.stdout else []
                ready = select.select(pipes, [], [], 1)[0]
                banner = os.read(ready[0].fileno(), 200) if ready else b""
            finally:
                os.killpg(process.pid, 9)
    except OSError:
        return None
    finally:
        os.close(held)
        os.close(lifeline)
    version = re.match(rb"E (\d[\w.-]*)", banner)
    return version[1].decode() if version else None
