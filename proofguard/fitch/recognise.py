"""Tell natural deduction from TSTP by content.

A natural-deduction proof without a task is checked against its own premises. If a TSTP proof
could pass for one, a trivial proof in a comment would earn it VerifiedGood. So any sign of TSTP,
anywhere in the text, decides for TSTP.
"""

import re

from proofguard.reading.formats import has_tstp

# Patterns stay strings, so that a run compiles only those it reaches.
_HEADER = r"(?i:premises|goal)[ \t]*:"

# Markdown may decorate a keyword. In mid-line only capitals count, since "proof" is also prose.
PROOF_WITH_HEADER = (
    rf"(?m)(?:^[ \t#*_`]*(?i:proof)|\bPROOF)[\s*_:]*(?:`+(?:[a-z]*\n)?\s*)?(?={_HEADER})"
)
PROOF_ALONE = r"(?m)^[ \t#*_`]*PROOF[ \t*_`:]*$"
UNPROVABLE = r"(?i)(?<![^\W_])answer[ \t*_`]*[:：][\s*_`]*unprovable(?![^\W_])"


def is_fitch(text: str) -> bool:
    """Is this a natural-deduction proof, or the claim that there is none?"""
    if has_tstp(text):
        return False
    for pattern in (PROOF_WITH_HEADER, PROOF_ALONE, UNPROVABLE):
        found = re.search(pattern, text)
        if found and not _may_be_in_comment(text, found.start()):
            return True
    return False


def is_task(text: str) -> bool:
    """Is this problem file meant as a task? A malformed one counts, so that we can say why."""
    if has_tstp(text):
        return False
    found = re.search(rf"(?m)^[ \t]*{_HEADER}", text)
    return bool(found and not _may_be_in_comment(text, found.start())) or is_fitch(text)


def _may_be_in_comment(text: str, position: int) -> bool:
    line_start = text.rfind("\n", 0, position) + 1
    before = text[line_start:position]
    return before.lstrip().startswith("%") or text.find("/*", 0, position + 1) >= 0
