"""docs/trust.md gives the size of each trusted part."""

import re
import unittest

from support import ROOT


def engine_parts():
    """The lines of each numbered part. What precedes the first counts with it."""
    text = (ROOT / "proover.py").read_text(encoding="utf-8")
    head, *parts = re.split(r"(?m)^(?=# =+\n# \d+\. )", text)
    parts[0] = head + parts[0]
    return [part.count("\n") for part in parts]


class TrustedLines(unittest.TestCase):
    def test_the_counts_are_within_a_twentieth(self):
        page = (ROOT / "docs" / "trust.md").read_text(encoding="utf-8")
        stated = re.findall(r"(?m)^\| \d+\. [^|]*\| ([\d,]+) \|", page)
        self.assertEqual(len(stated), len(engine_parts()))
        pairs = list(zip(stated, engine_parts()))
        for names, count in re.findall(r"(?m)^\| ((?:`[\w/]+\.py`,? ?)+)\| ([\d,]+) \|", page):
            files = [ROOT / "proofguard" / name for name in re.findall(r"[\w/.]+", names)]
            pairs.append((count, sum(file.read_bytes().count(b"\n") for file in files)))
        self.assertGreater(len(pairs), len(stated))
        for count, actual in pairs:
            self.assertAlmostEqual(int(count.replace(",", "")), actual, delta=actual / 20 + 2)
