"""Only proofguard/dialects/ names a prover or a prover's rule. E is our own back end too."""

import re
import unittest

from support import ROOT

from proofguard import dialects

PROVERS = r"""Vampire AVATAR ALASCA SPASS Prover9 Mace4 Otter iProver Metis Beagle Twee Drodi SNARK
    PyRes Zipperposition Leo-III? Satallax Paradox Darwin lazyCoP SATCoP leanCoP Go[eé]land Etableau
    Connect(?=\+\+) Princess cvc5"""
ORDINARY = ("of", "cnf", "rat")  # rules of some prover, and other things elsewhere


def rule_names():
    rules = " ".join(names for found in dialects.hooks("RULES") for names in found.values())
    return {rule for rule in rules.split() if not dialects.common_kind(rule)}


def offences(text):
    provers = re.findall(rf"(?i)\b(?:{'|'.join(PROVERS.split())})\b", text)
    rules = rule_names()
    quoted = [word for word in re.findall(r"""["'`](\w+)["'`]""", text) if word in rules]
    words = [word for word in re.findall(r"\w+", text) if word in rules]
    distinctive = [word for word in words if re.search("_|[a-z][A-Z]", word)]
    return sorted(
        {
            *provers,
            *distinctive,
            *[word for word in quoted if len(word) < 4 and word not in ORDINARY],
        }
    )


class ProverNames(unittest.TestCase):
    maxDiff = None

    def test_the_product(self):
        files = [ROOT / "proover.py", *(ROOT / "proofguard").rglob("*.py")]
        found = {
            str(file.relative_to(ROOT)): offences(file.read_text(encoding="utf-8"))
            for file in files
            if "dialects" not in file.relative_to(ROOT).parts
        }
        self.assertEqual({file: words for file, words in found.items() if words}, {})

    def test_each_kind_of_offence_is_found(self):
        text = '# as vampire does\nif rule in ("spm", "cnf_transformation", "resolution"): split()'
        self.assertEqual(offences(text), ["cnf_transformation", "spm", "vampire"])
