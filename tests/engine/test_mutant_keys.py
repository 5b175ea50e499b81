"""A key of harmless_mutants.txt outlasts a condition's layout and names, but not its logic."""

import unittest

from support import conditions

SOURCE = """
def fits(node, limit):
    size = len(node.args)
    if size == limit or not node.name:
        raise Flaw("full")
"""


def keys(source):
    return [each.key for each in conditions.mutants("file.py", source.encode())]


class Keys(unittest.TestCase):
    def test_each_part_of_a_refusal_is_weakened(self):
        found = [each.text for each in conditions.mutants("file.py", SOURCE.encode())]
        self.assertEqual(found, ["size == limit -> False", "node.name -> True"])

    def test_they_are_the_same_in_each_version_of_python(self):
        self.assertEqual(
            keys(SOURCE.replace("node.name", "node[0]")), ["fits:6f37b0", "fits:c2c977"]
        )

    def test_what_keeps_them(self):
        for old, new in (
            ("size", "length"),
            ("node", "term"),
            ("size == limit", "(size  # a comment\n == limit)"),
            ("    size =", "    other = 1\n    size ="),
            ('"full"', "'no room'"),
        ):
            self.assertEqual(keys(SOURCE.replace(old, new)), keys(SOURCE), new)

    def test_what_changes_them_all(self):
        for old, new in (
            ("==", "!="),
            ("size == limit", "node == limit"),
            ("len(node.args)", "len(node.name)"),
            ("not node.name", "not node.kind"),
            ("fits", "has_room"),
        ):
            self.assertFalse(set(keys(SOURCE.replace(old, new))) & set(keys(SOURCE)), new)
