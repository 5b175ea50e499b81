"""Cuts a problem down to some of its axioms."""

import os

import proover
from proofguard.explain.wording import as_written
from proofguard.reading.extract import statements_in
from proofguard.reading.files import read_text


def cut_down(path, names, text=None):
    """The named formulas, the conjectures and the types, as one text with no includes."""

    def read(file):
        return statements_in(read_text(file) if text is None else text, file, [])

    problem = proover.load_problem(path, read, os.environ.get("TPTP"))
    kept = [each for each in problem.formulas if each.is_conjecture or each.name in names]
    return "".join(
        f"{'tff' if each.tokens else 'fof'}({each.name}, {each.role}, {as_written(each)}).\n"
        for each in (*problem.declarations, *kept)
    )
