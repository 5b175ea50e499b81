"""docs/explanations.md: its examples print what they show, and it lists every key."""

import re

from support import EPROVER, ROOT, needs_e, needs_program
from support.doc_examples import DocTest
from support.reports import CASES, FAME, checked, deduction, model_record


class Docs(DocTest):
    @needs_e
    @needs_program("dot")
    def test_the_examples_run(self):
        self.write(".bin/eprover", f'#!/bin/sh\nexec "{EPROVER}" "$@"\n').chmod(0o755)
        self.assertGreater(self.run_examples("explanations.md"), 20)

    def test_the_tables_list_exactly_the_keys_of_a_record(self):
        found = checked(FAME)
        flaw = next(each for each in found["steps"] if each["countermodel"])
        manual = (ROOT / "docs" / "explanations.md").read_text("utf-8")
        for heading, keys in [
            ("The record", found),
            ("A step", flaw),
            ("A countermodel", [*flaw["countermodel"], "sorts"]),
            ("A checked model", [*model_record()["model"], "saturation"]),
            ("Natural deduction", deduction(CASES).deduction()),
        ]:
            section = manual.split(f"### {heading}\n")[1].split("\n#")[0]
            self.assertCountEqual(re.findall(r"(?m)^\| `(\w+)`", section), keys)
