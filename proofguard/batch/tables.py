"""A run's answers for spreadsheets and for CI servers."""

from __future__ import annotations

import csv
import io
import os
from typing import TYPE_CHECKING, Collection

from proofguard.result.outcome import printable
from proofguard.result.standings import NO_SOLVER
from proofguard.result.statuses import REJECTED, VERIFIED, WRONG

if TYPE_CHECKING:
    from proofguard.result.standings import Answer

_COLUMNS = ["solver", "problem", "proof", "judgement", "claimed", "known", "verdict"]
_COLUMNS += ["established", "expect", "fault", "seconds", "reason", "contradicted_by"]
CSV_START = b'"solver","problem"'
JUNIT_START = b'<?xml version="1.0" encoding="utf-8"?>\n<testsuites'
_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_text(answers: list[Answer]) -> str:
    text = io.StringIO()
    # Quoted, a name with a semicolon stays one cell where that is the spreadsheet's separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(_COLUMNS)
    writer.writerows([_cell(getattr(answer, key)) for key in _COLUMNS] for answer in answers)
    return text.getvalue()


def _cell(value: str | float | None) -> str | float:
    if isinstance(value, (int, float)):
        return value
    text = printable(value or "")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text


def junit_text(answers: list[Answer], fail_on: Collection[str] | None) -> str:
    """A suite for each solver, and in it a case for each answer."""
    from xml.etree.ElementTree import Element, SubElement, tostring

    by_solver: dict[str, list[Answer]] = {}
    for answer in answers:
        by_solver.setdefault(printable(answer.solver or NO_SOLVER), []).append(answer)
    root = Element("testsuites", _totals("ProofGuard", answers, fail_on))
    for solver, own in by_solver.items():
        suite = SubElement(root, "testsuite", _totals(solver, own, fail_on))
        for answer, name in zip(own, _case_names(own)):
            facts = {"classname": solver, "name": printable(name), "file": printable(answer.proof)}
            case = SubElement(suite, "testcase", facts, time=f"{answer.seconds:.3f}")
            ending = _ending(answer, fail_on)
            if ending:
                word = answer.judgement or answer.verdict
                label = f"expected {answer.expect}" if answer.expect else None
                message = printable(": ".join(filter(None, (word, label, answer.explanation))))
                kind = {"type": word} if ending != "skipped" else {}
                SubElement(case, ending, kind, message=message).text = message
            suite.text = case.tail = "\n"
        root.text = suite.tail = "\n"
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _case_names(answers: list[Answer]) -> list[str]:
    """CI servers follow a case by its name, and StarExec's paths differ from run to run."""
    names = [os.path.basename(answer.problem or "") or answer.proof for answer in answers]
    if len(set(names)) == len(names):
        return names
    return [
        f"{name} ({each.proof})" if each.problem else name for name, each in zip(names, answers)
    ]


def _ending(answer: Answer, fail_on: Collection[str] | None) -> str | None:
    """The element in its test case, which has none if it passes."""
    if fail_on is None and (answer.expect or not answer.judgement):
        return None if answer.as_expected else "error" if answer.is_unchecked else "failure"
    if answer.judgement in (fail_on or (REJECTED, WRONG)):
        return "failure"
    if answer.is_unchecked:
        return "error"
    return None if answer.judgement == VERIFIED else "skipped"


def _totals(name: str, answers: list[Answer], fail_on: Collection[str] | None) -> dict[str, str]:
    endings = [_ending(answer, fail_on) for answer in answers]
    return {
        "name": name,
        "tests": str(len(answers)),
        "failures": str(endings.count("failure")),
        "errors": str(endings.count("error")),
        "skipped": str(endings.count("skipped")),
        "time": f"{sum(answer.seconds for answer in answers):.3f}",
    }
