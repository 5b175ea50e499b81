"""No part of a problem is dropped while it is unpacked, or freed of its prose."""

import bz2
import gzip
import lzma
import unittest
from random import Random

import support  # noqa: F401 (puts the checkout on the path)

from proofguard.reading import files, prose
from proover import InputError

PACKERS = (gzip.compress, bz2.compress, lambda data: lzma.compress(data, preset=0))
HEAD, TAIL = b"fof(a, conjecture, p).\n", b"fof(b, conjecture, q).\n"


class Unpacking(unittest.TestCase):
    def test_every_stream_counts(self):
        for pack in PACKERS:
            for padding in (0, 4, 70_000):
                data = pack(HEAD) + bytes(padding) + pack(b"") + pack(TAIL) + bytes(padding)
                self.assertEqual(files.decode(data, "f"), (HEAD + TAIL).decode())

    def test_streams_that_are_longer_than_a_piece(self):
        noise = bytes(Random(1).choices(b"abcdefghijklmnop\0", k=200_000))
        for pack in PACKERS:
            for text in (b"ab" + noise, b"a" * (1 << 17), b"a" * 300_001):
                self.assertTrue(
                    files.decode(pack(text) + pack(TAIL), "f") == (text + TAIL).decode()
                )

    def test_a_tail_that_is_no_whole_stream_is_refused(self):
        for pack in PACKERS:
            second = pack(TAIL)
            damaged = second[:20] + bytes(each ^ 255 for each in second[20:])
            for tail in (TAIL, b"\n", second[:1], second[:-1], damaged, b"\0" + TAIL):
                with self.subTest(tail), self.assertRaisesRegex(InputError, "cannot unpack f"):
                    files.decode(pack(HEAD) + tail, "f")


class Prose(unittest.TestCase):
    def test_a_line_that_starts_with_the_choice_binder_is_no_comment(self):
        for binder in ("#[X:$i]", "# [X:$i]", "#/**/[X:$i]"):
            statement = f"tff(a, axiom,\n~~~ p\n{binder}: q(X)).\n"
            self.assertEqual(prose.strip(f"{statement}That is all", "f", []), statement)

    def test_other_lines_that_start_so_are(self):
        kept = prose.strip("# Axioms [1]\nHere it is\nfof(a, axiom, p).\nThe end\n#", "f", [])
        self.assertEqual(kept, "# Axioms [1]\n\nfof(a, axiom, p).\n\n#")
